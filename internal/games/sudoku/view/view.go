// Package view shows a Sudoku and turns input into its moves. It also has the editor for typing a puzzle in.
package view

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

const glowTime = 900 * time.Millisecond

// View is a board.View for Sudoku.
type View struct {
	game *game.Game
	host board.Host

	selection  selection
	mode       mode
	chosen     sudoku.Digit // in digit-first entry, the digit that a tap enters
	showsWays  bool         // the status line lists the combinations of the cursor's cage
	hint       *hint
	told       sudoku.Notes // eliminations that a hint has explained, which incomplete notes cannot record
	closedHint bool         // the touch under way has closed a hint

	canFinish bool
	judged    situation // what canFinish is about

	shown     timeline.Node
	changed   sudoku.CellSet
	changedAt time.Time
}

// situation is all that decides what the board shows.
type situation struct {
	step           timeline.Node
	automaticNotes bool
}

// New returns the view of a game, with the cursor at r1c1.
func New(g *game.Game, host board.Host) *View {
	v := &View{game: g, host: host, selection: only(0), shown: g.Here()}
	g.AutomaticNotes = v.on(AutoNotes)
	v.judge()
	return v
}

func (v *View) situation() situation { return situation{v.game.Here(), v.game.AutomaticNotes} }

func (v *View) judge() {
	_, v.canFinish = v.game.Finishing()
	v.judged = v.situation()
}

func (v *View) words() wording.Printer { return wording.In(v.host.Printer()) }

func (v *View) on(s settings.Switch) bool { return v.host.Settings().On(s) }

// Update implements board.View.
func (v *View) Update(timeline.Node, board.Mode) {
	v.game.AutomaticNotes = v.on(AutoNotes)
	if v.judged != v.situation() {
		v.judge()
	}
	v.updateHint()
	if !v.on(DigitFirst) {
		v.chosen = sudoku.Empty
	}
}

// Result implements board.View.
func (v *View) Result() string { return "" }

// Palette implements board.View.
func (v *View) Palette(p *theme.Palette) *theme.Palette { return p }

// Marks implements board.View.
func (v *View) Marks() play.Mark {
	if v.on(CheckWrong) || v.game.Won() {
		return play.Clash | play.Wrong
	}
	return play.Clash
}

// Draw implements board.View.
func (v *View) Draw(f *widget.Frame, room board.Room, shown timeline.Node, mode board.Mode) board.Areas {
	words, position, playing := v.words(), v.game.Shown(shown), mode == board.Playing
	l := arrange(room, v.on(settings.LeftHanded))
	if playing && v.hint != nil && !f.StatusFits(v.hintStatus(), l.Status) {
		l.givePadToStatus()
	}
	g := gridview.New(f, l.Board, position.Layout())
	v.follow(f, shown)
	errorCount := position.Conflicts().Len()
	drawCounters(f, l.counters,
		counter{words.T("sudoku.remaining"), position.Remaining(), false}, counter{words.T("sudoku.errors"), errorCount, errorCount > 0})
	if mode != board.Hidden {
		g.Draw(f, v.picture(f, shown, playing))
		describe(f, words, g, position, v.selection.cells)
	}
	if playing {
		f.Add(widget.Control{
			ID: "board", Label: words.Cell(position, v.selection.cursor), Rect: g.Rect, DefaultFocus: true, Key: v.boardKey,
			Gesture: func(gesture widget.Gesture) { v.gesture(f, g, gesture, l.digits.Empty()) },
		})
		f.OnKey(v.key)
	}
	if !l.digits.Empty() {
		v.drawKeys(f, l, position, playing)
	}
	return l.Areas
}

// follow shows what an undo, redo or jump has changed.
func (v *View) follow(f *widget.Frame, shown timeline.Node) {
	if shown == v.shown {
		return
	}
	v.changed, v.changedAt = v.game.At(shown).Changed(v.game.At(v.shown)), f.Now
	// Of a step and its parent, the step is the later node, and its move names the cells.
	if later := max(shown, v.shown); v.game.Tree().Parent(later) == min(shown, v.shown) && shown == v.game.Here() {
		switch move := v.game.Move(later); move.Verb {
		case sudoku.Enter, sudoku.Toggle, sudoku.Corner, sudoku.Colour:
			v.selection.set(move.Cells())
		case sudoku.Replace:
			v.selection = only(move.Cell)
		}
	}
	v.shown = shown
}

// checked are the cells that the check against the solution marks, if it is on. It leaves a guess to run its course.
func (v *View) checked(n timeline.Node) sudoku.CellSet {
	if !v.on(CheckWrong) {
		return sudoku.CellSet{}
	}
	position := v.game.At(n)
	wrong := position.Wrong(v.game.Solution)
	if position.Guesses() > 0 {
		return wrong.AndNot(position.Guessed(1))
	}
	return wrong.Or(v.game.WorkAt(n).Slips())
}

func (v *View) picture(f *widget.Frame, shown timeline.Node, playing bool) gridview.Picture {
	p := gridview.Picture{
		Position: v.game.Shown(shown), CentreNotes: v.on(CentreNotes), RuledOut: v.on(ShowRuledOut),
		Wrong: v.checked(shown), Changed: v.changed, Glow: 1,
	}
	if !f.Still {
		p.Glow = min(1, 2*(1-f.Progress(v.changedAt, glowTime)))
	}
	if !playing {
		return p
	}
	p.Selected, p.Highlight, p.Emphasis = v.selection.cells, v.on(Highlight), v.chosen
	if f.Keyboard() {
		p.Cursor = v.selection.cursor.Set()
	}
	if p.Highlight && p.Emphasis == sudoku.Empty {
		p.Emphasis = p.Position.Digit(v.selection.cursor)
	}
	if guess, open := v.game.Guess(); open {
		p.Wrong = p.Wrong.Or(guess.DeadEnd.Starved)
	}
	v.hint.illustrate(&p)
	return p
}

// play makes a move, and reports whether the rules took it.
func (v *View) play(move sudoku.Move) bool {
	err := v.game.Write(move)
	refusal, _ := errors.AsType[sudoku.Refusal](err)
	switch refusal.Reason {
	case sudoku.GivenCell, sudoku.FilledCell, sudoku.EmptyGuess, sudoku.DeepGuess, sudoku.HighDigit, game.NoCandidate:
		v.host.Say(widget.Status{Text: v.words().Error(err)})
	}
	if err != nil {
		return false
	}
	v.shown, v.changed, v.selection.gathering = v.game.Here(), sudoku.CellSet{}, false
	if move.Verb == sudoku.Enter && v.game.Position().Clashes(move.Cell) {
		v.host.Sound(sound.Refuse)
	} else {
		v.host.Sound(sound.Place)
	}
	return true
}

// describe gives a screen reader the board as a grid of cells.
func describe(f *widget.Frame, words wording.Printer, g gridview.Grid, position *sudoku.Position, selected sudoku.CellSet) {
	f.Describe("board", func() widget.Part {
		return widget.Grid(words.T("sudoku.name"), g.Rect, g.Layout.Side(), func(row, column int) (string, bool) {
			c := sudoku.CellAt(row, column)
			return words.Cell(position, c), selected.Has(c)
		})
	})
}

// Commands implements board.Commander.
func (v *View) Commands(mode board.Mode) []widget.Button {
	guess := v.guessButton()
	guess.ID, guess.Disabled = "menu.guess", guess.Disabled || mode != board.Playing
	automatic := widget.Button{
		ID: "menu.auto-notes", Label: v.words().T("sudoku.auto-notes.start"), Icon: art.IconFillNotes,
		Press: func() { v.host.Change(AutoNotes.To(!v.on(AutoNotes))) },
	}
	if v.on(AutoNotes) {
		automatic.Label = v.words().T("sudoku.auto-notes.stop")
	}
	return []widget.Button{automatic, guess, {ID: "print", Label: v.words().T("print.name"), Icon: art.IconPrint, Press: func() {
		v.host.Push(newPrintPage(v.host, v.game))
	}}}
}

// Kept is the mode, the chosen digit and the selection, for a reload.
func (v *View) Kept() string {
	cells, _ := v.selection.cells.MarshalText() // it cannot fail
	kept := fmt.Sprintf("%d %d %d %s", v.mode, v.chosen, v.selection.cursor, cells)
	if h := v.hint; h != nil {
		kept += fmt.Sprint(" ", h.stage == explaining || h.eager)
	}
	return kept
}

// Restore is the inverse of Kept. It ignores what it cannot read.
func (v *View) Restore(kept string) {
	var m mode
	var chosen sudoku.Digit
	var s selection
	var cells []byte
	_, err := fmt.Sscan(kept, &m, &chosen, &s.cursor, &cells)
	err = errors.Join(err, s.cells.UnmarshalText(cells))
	onBoard := s.cells.Has(s.cursor) && s.cells.AndNot(v.game.Position().Layout().Cells()).IsEmpty()
	if err == nil && m < modeCount && chosen <= 9 && onBoard {
		v.mode, v.chosen, v.selection = m, chosen, s
	}
	// A hint that was on show, and so has been counted, is worked out again.
	if fields := strings.Fields(kept); len(fields) == 5 && v.game.WasHinted() && v.hint == nil {
		v.seekHint(fields[4] == "true")
	}
}
