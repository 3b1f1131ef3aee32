// Package view shows a Sudoku and turns input into its moves. It also has the editor for typing a puzzle in.
package view

import (
	"errors"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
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
	game *play.Sudoku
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
func New(game *play.Sudoku, host board.Host) *View {
	return &View{game: game, host: host, shown: game.Here()}
}

// Palette implements board.View.
func (v *View) Palette(p *theme.Palette) *theme.Palette { return p }

// Marks implements board.View.
func (v *View) Marks(f *widget.Frame) play.Mark {
	if f.Prefs.CheckWrong || v.game.Won() {
		return play.Clash | play.Wrong
	}
	return play.Clash
}

// Draw implements board.View.
func (v *View) Draw(f *widget.Frame, room board.Room, shown timeline.Node, mode board.Mode) board.Areas {
	l := arrange(room, f.Prefs.LeftHanded)
	if v.hint != nil && v.hint.stage == explaining && l.Status.H < explanationHeight {
		room.Timeline = board.Folded
		l = arrange(room, f.Prefs.LeftHanded)
	}
	g, position := newGrid(f, l.Board), v.game.At(shown)
	v.follow(f, shown)
	v.updateHint(f)
	if !f.Prefs.DigitFirst {
		v.chosen = sudoku.Empty
	}
	errorCount := position.Conflicts().Len()
	drawCounters(f, l.counters, counter{"sudoku.remaining", position.Remaining(), false}, counter{"sudoku.errors", errorCount, errorCount > 0})
	if mode != board.Hidden {
		g.draw(f, v.picture(f, position, mode))
	}
	if mode == board.Playing {
		f.Add(widget.Control{
			ID: "board", Label: wording.In(f.Printer).Cell(position, v.cursor), Rect: g.Rect, Home: true,
			Gesture: func(gesture widget.Gesture) { v.gesture(f, gesture.Motion, g.at(gesture.At)) },
			Key:     func(key input.Key) bool { return v.boardKey(f, key) },
		})
		f.OnKey(func(key input.Key) bool { return v.digitKey(f, key) })
	}
	v.pad(f, position, mode).draw(f, l)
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
	if f.Prefs.CheckWrong {
		p.wrong = position.Wrong(v.game.Solution)
	}
	if !f.Still {
		p.glow = min(1, 2*(1-f.Progress(v.changedAt, glowTime)))
	}
	if mode != board.Playing {
		return p
	}
	p.selected, p.highlight, p.emphasis = v.cursor.Set(), f.Prefs.Highlight, v.chosen
	if p.highlight && p.emphasis == sudoku.Empty {
		p.emphasis = position.Digit(v.cursor)
	}
	v.hint.illustrate(&p)
	return p
}

func (v *View) pad(f *widget.Frame, position *sudoku.Position, mode board.Mode) pad {
	notes := widget.Button{ID: "notes", Label: f.T("sudoku.notes"), Icon: art.IconPencil, Keys: []input.Key{"n"}, Press: func() {
		v.notes = !v.notes
		v.host.Say(widget.Status{})
	}}
	if v.notes {
		notes.Look, notes.Label = widget.Primary, f.T("sudoku.notes.on")
	}
	erase := sudoku.Move{Verb: sudoku.Enter, Cell: v.cursor}
	_, cannotErase := position.Play(erase)
	_, cannotFill := position.Play(sudoku.Move{Verb: sudoku.Fill})
	return pad{
		grid: position.Grid(), chosen: v.chosen, notes: v.notes, disabled: mode != board.Playing,
		press: func(d sudoku.Digit) { v.pressDigit(f, d) },
		hold:  func(d sudoku.Digit) { v.enter(f, d, !v.notes) },
		aids: [3]widget.Button{
			{ID: "erase", Label: f.T("sudoku.erase"), Icon: art.IconEraser, Disabled: cannotErase != nil, Press: func() { v.play(f, erase) }},
			notes,
			{
				ID: "fill", Label: f.T("sudoku.fill"), Icon: art.IconFillNotes, Keys: []input.Key{"f"}, Disabled: cannotFill != nil,
				Press: func() { v.play(f, sudoku.Move{Verb: sudoku.Fill}) },
			},
		},
	}
}

func (v *View) gesture(f *widget.Frame, motion widget.Motion, c sudoku.Cell) {
	switch motion {
	case widget.Touch, widget.Drag:
		v.moveCursor(c)
	case widget.Tap:
		v.useChosen(f, v.notes)
		f.IgnoreDoubleClick()
	case widget.Hold:
		v.moveCursor(c)
		if v.chosen == sudoku.Empty {
			v.notes = !v.notes
		}
		v.useChosen(f, !v.notes)
	}
}

func (v *View) moveCursor(c sudoku.Cell) {
	v.cursor, v.changed = c, sudoku.CellSet{}
	v.host.Say(widget.Status{})
}

// useChosen is digit-first entry: the chosen digit goes in, or out again if it is there.
func (v *View) useChosen(f *widget.Frame, asNote bool) {
	switch position := v.game.Position(); {
	case v.chosen == sudoku.Empty:
	case position.IsGiven(v.cursor):
		v.chosen = position.Digit(v.cursor)
	case position.Digit(v.cursor) == v.chosen && !asNote:
		v.enter(f, sudoku.Empty, false)
	default:
		v.enter(f, v.chosen, asNote)
	}
}

func (v *View) pressDigit(f *widget.Frame, d sudoku.Digit) {
	switch {
	case !f.Prefs.DigitFirst:
		v.enter(f, d, v.notes)
	case v.chosen == d:
		v.chosen = sudoku.Empty
	default:
		v.chosen = d
	}
}

func (v *View) boardKey(f *widget.Frame, key input.Key) bool {
	if next, ok := stepped(v.cursor, key); ok {
		v.moveCursor(next)
		return true
	}
	if key == input.Enter || key == input.Space {
		v.useChosen(f, v.notes)
		return true
	}
	return false
}

func (v *View) digitKey(f *widget.Frame, key input.Key) bool {
	digit, isDigit := key.Digit()
	switch {
	case isDigit && digit > 0:
		v.enter(f, sudoku.Digit(digit), v.notes)
	case isDigit, key == input.Backspace, key == input.Delete:
		v.enter(f, sudoku.Empty, false)
	case key == input.Escape && v.hint != nil:
		v.dropHint()
	default:
		return false
	}
	return true
}

func (v *View) enter(f *widget.Frame, d sudoku.Digit, asNote bool) {
	move := sudoku.Move{Verb: sudoku.Enter, Cell: v.cursor, Digit: d}
	if asNote {
		move.Verb = sudoku.Toggle
	}
	v.play(f, move)
}

func (v *View) play(f *widget.Frame, move sudoku.Move) {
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
		v.host.Say(widget.Status{Text: f.Error(err)})
	}
}

// Status implements board.View. All of it is derived, so it is true of the board as it is now.
func (v *View) Status(f *widget.Frame) widget.Status {
	if v.hint != nil {
		return v.hintStatus(f)
	}
	position := v.game.Position()
	conflicts := position.Conflicts()
	switch {
	case conflicts.Has(v.cursor):
		return widget.Problem(wording.In(f.Printer).Clashes(position.Grid().Clashes(v.cursor)))
	case f.Prefs.CheckWrong && position.Wrong(v.game.Solution).Has(v.cursor):
		return widget.Problem(wording.In(f.Printer).WrongDigit(position, v.cursor))
	case !conflicts.IsEmpty():
		return widget.Problem(f.F("sudoku.conflicts", locale.Args{"Count": conflicts.Len()}))
	case v.notes:
		return widget.Status{Icon: art.IconPencil, Text: f.T("sudoku.tip.notes")}
	case f.Prefs.DigitFirst:
		return widget.Status{Text: f.T("sudoku.tip.digit-first")}
	case !v.game.Started():
		return widget.Status{Text: f.T("sudoku.tip.start")}
	}
	return widget.Status{Text: f.T("sudoku.tip.clean")}
}

// Rescue implements board.View.
func (v *View) Rescue(f *widget.Frame) {
	rescued, err := v.game.Rescue()
	if err != nil {
		v.game.NoteHint() // the refusal is a check against the solution
		v.host.Say(widget.Status{Text: f.Error(err)})
		return
	}
	v.cursor = v.game.Move(rescued.Culprit).Cell
	v.host.Sound(sound.Undo)
	v.host.Say(widget.Status{Tone: widget.Good, Icon: art.IconRescue, Text: f.Rescued(v.game, rescued)})
}
