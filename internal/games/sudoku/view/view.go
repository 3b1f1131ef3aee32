// Package view shows a Sudoku and turns input into its moves. It also has the editor for typing a puzzle in.
package view

import (
	"errors"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

const (
	glowTime          = 900 * time.Millisecond
	explanationHeight = 110 // what a hint's longest sentence needs; the timeline makes way for it
)

// View is a board.View for Sudoku.
type View struct {
	game *game.Game
	host board.Host

	cursor sudoku.Cell
	chosen sudoku.Digit // in digit-first entry, the digit that a tap enters
	notes  bool
	hint   *hint

	shown     timeline.Node
	changed   sudoku.CellSet
	changedAt time.Time
}

// New returns the view of a game, with the cursor at r1c1.
func New(g *game.Game, host board.Host) *View {
	return &View{game: g, host: host, shown: g.Here()}
}

func (v *View) words() wording.Printer { return wording.In(v.host.Printer()) }

func (v *View) on(s settings.Switch) bool { return v.host.Settings().On(s) }

// Update implements board.View.
func (v *View) Update(timeline.Node, board.Mode) { v.updateHint() }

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
	l := arrange(room, v.host.Settings().On(settings.LeftHanded))
	if v.hint != nil && v.hint.stage == explaining && l.Status.H < explanationHeight {
		room.Timeline = board.Folded
		l = arrange(room, v.host.Settings().On(settings.LeftHanded))
	}
	g, position := newGrid(f, l.Board), v.game.At(shown)
	v.follow(f, shown)
	if !v.on(DigitFirst) {
		v.chosen = sudoku.Empty
	}
	errorCount := position.Conflicts().Len()
	drawCounters(f, l.counters, counter{v.words().T("sudoku.remaining"), position.Remaining(), false}, counter{v.words().T("sudoku.errors"), errorCount, errorCount > 0})
	if mode != board.Hidden {
		g.draw(f, v.picture(f, position, mode))
	}
	if mode == board.Playing {
		f.Add(widget.Control{
			ID: "board", Label: v.words().Cell(position, v.cursor), Rect: g.Rect, DefaultFocus: true,
			Gesture: func(gesture widget.Gesture) { v.gesture(f, gesture.Motion, g.at(gesture.At)) },
			Key:     v.boardKey,
		})
		f.OnKey(v.digitKey)
	}
	v.pad(position, mode).draw(f, l)
	return l.Areas
}

// follow shows what an undo, redo or jump has changed.
func (v *View) follow(f *widget.Frame, shown timeline.Node) {
	if shown == v.shown {
		return
	}
	v.changed, v.changedAt = v.game.At(shown).Changed(v.game.At(v.shown)), f.Now
	// Of a step and its parent, the step is the later node, and its move names the cell.
	if later := max(shown, v.shown); v.game.Tree().Parent(later) == min(shown, v.shown) && shown == v.game.Here() {
		if move := v.game.Move(later); move.Verb == sudoku.Enter || move.Verb == sudoku.Toggle {
			v.cursor = move.Cell
		}
	}
	v.shown = shown
}

func (v *View) picture(f *widget.Frame, position *sudoku.Position, mode board.Mode) picture {
	p := picture{position: position, changed: v.changed, glow: 1}
	if v.on(CheckWrong) {
		p.wrong = position.Wrong(v.game.Solution)
	}
	if !f.Still {
		p.glow = min(1, 2*(1-f.Progress(v.changedAt, glowTime)))
	}
	if mode != board.Playing {
		return p
	}
	p.selected, p.highlight, p.emphasis = v.cursor.Set(), v.on(Highlight), v.chosen
	if p.highlight && p.emphasis == sudoku.Empty {
		p.emphasis = position.Digit(v.cursor)
	}
	v.hint.illustrate(&p)
	return p
}

func (v *View) pad(position *sudoku.Position, mode board.Mode) pad {
	notes := widget.Button{ID: "notes", Label: v.words().T("sudoku.notes"), Icon: art.IconPencil, Keys: []input.Key{"n"}, Press: func() {
		v.notes = !v.notes
		v.host.Say(widget.Status{})
	}}
	if v.notes {
		notes.Look, notes.Label = widget.Primary, v.words().T("sudoku.notes.on")
	}
	erase := sudoku.Move{Verb: sudoku.Enter, Cell: v.cursor}
	_, cannotErase := position.Play(erase)
	_, cannotFill := position.Play(sudoku.Move{Verb: sudoku.Fill})
	return pad{
		words: v.words(), grid: position.Grid(), chosen: v.chosen, notes: v.notes, disabled: mode != board.Playing,
		press: v.pressDigit,
		hold:  func(d sudoku.Digit) { v.enter(d, !v.notes) },
		aids: [3]widget.Button{
			{ID: "erase", Label: v.words().T("sudoku.erase"), Icon: art.IconEraser, Disabled: cannotErase != nil, Press: func() { v.play(erase) }},
			notes,
			{
				ID: "fill", Label: v.words().T("sudoku.fill"), Icon: art.IconFillNotes, Keys: []input.Key{"f"}, Disabled: cannotFill != nil,
				Press: func() { v.play(sudoku.Move{Verb: sudoku.Fill}) },
			},
		},
	}
}

func (v *View) gesture(f *widget.Frame, motion widget.Motion, c sudoku.Cell) {
	switch motion {
	case widget.Touch, widget.Drag:
		v.moveCursor(c)
	case widget.Tap:
		v.useChosen(v.notes)
		f.IgnoreDoubleClick()
	case widget.Hold:
		v.moveCursor(c)
		if v.chosen == sudoku.Empty {
			v.notes = !v.notes
		}
		v.useChosen(!v.notes)
	}
}

func (v *View) moveCursor(c sudoku.Cell) {
	v.cursor, v.changed = c, sudoku.CellSet{}
	v.host.Say(widget.Status{})
}

// useChosen is digit-first entry: the chosen digit goes in, or out again if it is there.
func (v *View) useChosen(asNote bool) {
	switch position := v.game.Position(); {
	case v.chosen == sudoku.Empty:
	case position.IsGiven(v.cursor):
		v.chosen = position.Digit(v.cursor)
	case position.Digit(v.cursor) == v.chosen && !asNote:
		v.enter(sudoku.Empty, false)
	default:
		v.enter(v.chosen, asNote)
	}
}

func (v *View) pressDigit(d sudoku.Digit) {
	switch {
	case !v.on(DigitFirst):
		v.enter(d, v.notes)
	case v.chosen == d:
		v.chosen = sudoku.Empty
	default:
		v.chosen = d
	}
}

func (v *View) boardKey(key input.Key) bool {
	if next, ok := stepped(v.cursor, key); ok {
		v.moveCursor(next)
		return true
	}
	if key == input.Enter || key == input.Space {
		v.useChosen(v.notes)
		return true
	}
	return false
}

func (v *View) digitKey(key input.Key) bool {
	digit, isDigit := key.Digit()
	switch {
	case isDigit && digit > 0:
		v.enter(sudoku.Digit(digit), v.notes)
	case isDigit, key == input.Backspace, key == input.Delete:
		v.enter(sudoku.Empty, false)
	case key == input.Escape && v.hint != nil:
		v.dropHint()
	default:
		return false
	}
	return true
}

func (v *View) enter(d sudoku.Digit, asNote bool) {
	move := sudoku.Move{Verb: sudoku.Enter, Cell: v.cursor, Digit: d}
	if asNote {
		move.Verb = sudoku.Toggle
	}
	v.play(move)
}

func (v *View) play(move sudoku.Move) {
	err := v.game.Play(move)
	refusal, _ := errors.AsType[sudoku.Refusal](err)
	switch {
	case err == nil:
		v.shown, v.changed = v.game.Here(), sudoku.CellSet{}
		if v.game.Marks(v.shown).Has(play.Clash) {
			v.host.Sound(sound.Refuse)
		} else {
			v.host.Sound(sound.Place)
		}
	case refusal.Reason == sudoku.GivenCell, refusal.Reason == sudoku.FilledCell:
		v.host.Say(widget.Status{Text: v.words().Error(err)})
	}
}

// Status implements board.View. All of it is derived, so it is true of the board as it is now.
func (v *View) Status() widget.Status {
	if v.hint != nil {
		return v.hintStatus()
	}
	position := v.game.Position()
	conflicts := position.Conflicts()
	switch {
	case conflicts.Has(v.cursor):
		return widget.Problem(v.words().Clashes(position.Grid().Clashes(v.cursor)))
	case v.on(CheckWrong) && position.Wrong(v.game.Solution).Has(v.cursor):
		return widget.Problem(v.words().WrongDigit(position, v.cursor))
	case !conflicts.IsEmpty():
		return widget.Problem(v.words().F("sudoku.conflicts", locale.Args{"Count": conflicts.Len()}))
	case v.notes:
		return widget.Status{Icon: art.IconPencil, Text: v.words().T("sudoku.tip.notes")}
	case v.on(DigitFirst):
		return widget.Status{Text: v.words().T("sudoku.tip.digit-first")}
	case !v.game.Started():
		return widget.Status{Text: v.words().T("sudoku.tip.start")}
	}
	return widget.Status{Text: v.words().T("sudoku.tip.clean")}
}

// Rescue implements board.View.
func (v *View) Rescue() {
	rescued, err := v.game.Rescue()
	if err != nil {
		v.host.Say(widget.Status{Text: v.words().Error(err)})
		return
	}
	v.cursor = v.game.Move(rescued.Culprit).Cell
	v.host.Sound(sound.Undo)
	v.host.Say(widget.Status{Tone: widget.Good, Icon: art.IconRescue, Text: rescued.Describe(v.host.Printer(), v.game)})
}
