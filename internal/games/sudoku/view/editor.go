package view

import (
	"errors"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Editor is a board for typing a puzzle in, or mending one. Its digits are entries on an
// empty puzzle, so the rules mark clashes and a history undoes slips, as in a game.
type Editor struct {
	host    board.Host
	mending bool
	title   string // the puzzle's

	history *timeline.History[sudoku.Position, sudoku.Move]
	cleared *timeline.History[sudoku.Position, sudoku.Move] // what Clear took away, for Undo
	cursor  sudoku.Cell

	judged sudoku.Grid
	fault  error // why judged cannot be played
}

// NewEditor starts from a puzzle that is not fit to play, or from nothing.
func NewEditor(host board.Host, unfit *play.Header) *Editor {
	e := &Editor{host: host, mending: unfit != nil}
	if unfit != nil {
		e.title = unfit.Title
		e.judged, _ = game.ReadSketch(*unfit, "")
	}
	e.history = timeline.New(sudoku.InProgress(sudoku.Grid{}, e.judged, sudoku.Notes{}))
	_, e.fault = game.Solve(e.judged)
	return e
}

func (e *Editor) words() wording.Printer { return wording.In(e.host.Printer()) }

// Title implements board.Page.
func (e *Editor) Title() string {
	if e.mending {
		return e.words().T("editor.mend")
	}
	return e.words().T("import.type.sudoku")
}

// Draw implements board.Page.
func (e *Editor) Draw(f *widget.Frame, body scene.Rect) {
	l := arrange(board.Room{Body: body, Timeline: board.Folded}, e.host.Settings().On(settings.LeftHanded))
	g, position := newGrid(f, l.Board), e.history.At(e.history.Here())
	givens := position.Grid()
	if givens != e.judged {
		e.judged = givens
		_, e.fault = game.Solve(givens)
	}
	clashes := position.Conflicts().Len()
	drawCounters(f, l.counters, counter{e.words().T("editor.givens"), givens.Filled().Len(), false}, counter{e.words().T("sudoku.errors"), clashes, clashes > 0})
	g.draw(f, picture{position: position, selected: e.cursor.Set(), highlight: true})
	f.Add(widget.Control{
		ID: "board", Label: e.words().Cell(position, e.cursor), Rect: g.Rect, DefaultFocus: true, Key: e.boardKey,
		Gesture: func(gesture widget.Gesture) { e.cursor = g.at(gesture.At) },
	})
	f.OnKey(e.digitKey)
	pad{words: e.words(), grid: givens, press: e.write, aids: [3]widget.Button{
		{ID: "blank", Label: e.words().T("editor.blank"), Icon: art.IconForward, Press: func() { e.write(sudoku.Empty) }},
		{ID: "erase", Label: e.words().T("sudoku.erase"), Icon: art.IconEraser, Press: e.rubOut},
		{
			ID: "undo", Label: e.words().T("game.undo"), Icon: art.IconUndo, Keys: []input.Key{"u", "ctrl+z"},
			Disabled: !e.history.CanUndo() && e.cleared == nil, Press: e.undo,
		},
	}}.draw(f, l)
	f.Bind(func() { e.history.Redo() }, "r", "ctrl+y", "ctrl+shift+z")
	f.Status(e.status(givens), l.Status)
	f.Tool(widget.Button{
		ID: "clear", Label: e.words().T("editor.clear"), Icon: art.IconTrash, Disabled: givens == sudoku.Grid{}, Press: e.clear,
	}, l.Tools.CutLeft(l.key(0).W, 6))
	f.Button(widget.Button{
		ID: "start", Label: e.words().T("editor.play"), Icon: art.IconPlay, Look: widget.Primary, Keys: []input.Key{input.Enter},
		Disabled: e.fault != nil, Press: func() { e.host.Play(game.Given(sudoku.NewPosition(givens), e.title)) },
	}, l.Tools)
}

func (e *Editor) status(givens sudoku.Grid) widget.Status {
	switch {
	case e.fault == nil:
		return widget.Done(e.words().T("editor.unique"))
	case givens == sudoku.Grid{}:
		return widget.Status{Text: e.words().T("editor.tip")}
	case errors.Is(e.fault, game.SeveralSolutions):
		return widget.Status{Tone: widget.Advice, Icon: art.IconInfo, Title: e.words().Error(e.fault), Text: e.words().T("editor.add")}
	case errors.Is(e.fault, game.ClashingGivens):
		return widget.Status{Tone: widget.Bad, Title: e.words().Error(e.fault), Text: e.words().Clashes(givens.Clashes(givens.Clashing().First()))}
	}
	return widget.Status{Tone: widget.Bad, Title: e.words().Error(e.fault), Text: e.words().T("editor.compare")}
}

func (e *Editor) boardKey(key input.Key) bool {
	next, isArrow := stepped(e.cursor, key)
	e.cursor = next
	return isArrow
}

func (e *Editor) digitKey(key input.Key) bool {
	switch digit, isDigit := key.Digit(); {
	case isDigit, key == input.Space, key == ".":
		e.write(sudoku.Digit(digit))
	case key == input.Backspace:
		e.rubOut()
	case key == input.Delete:
		e.set(sudoku.Empty)
	default:
		return false
	}
	return true
}

// set reports whether the cell changed; the rules refuse a move that changes nothing.
func (e *Editor) set(d sudoku.Digit) bool {
	return e.history.Play(sudoku.Move{Verb: sudoku.Enter, Cell: e.cursor, Digit: d}) == nil
}

// write moves on afterwards, so that a puzzle can be typed row by row without looking up.
func (e *Editor) write(d sudoku.Digit) {
	e.set(d)
	e.cursor = min(e.cursor+1, sudoku.Cells-1)
}

// rubOut erases the cell, or steps back and erases that one.
func (e *Editor) rubOut() {
	if !e.set(sudoku.Empty) && e.cursor > 0 {
		e.cursor--
		e.set(sudoku.Empty)
	}
}

func (e *Editor) clear() {
	e.cleared, e.history, e.cursor = e.history, timeline.New(sudoku.Position{}), 0
}

func (e *Editor) undo() {
	if !e.history.CanUndo() {
		e.history, e.cleared = e.cleared, nil
		return
	}
	e.cursor = e.history.Move(e.history.Here()).Cell
	e.history.Undo()
}
