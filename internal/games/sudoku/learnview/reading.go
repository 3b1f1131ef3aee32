package learnview

import (
	"slices"
	"strconv"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// readingPage is a lesson of slides: the first one, and the one on notes.
type readingPage struct {
	page
	slides []slide
	at     int
	cursor cursor
	done   []coach.Candidate // of those that the slide wants
	remark func() string     // on the player's last try; it may be nil
}

func (r *readingPage) isLast() bool { return r.at == len(r.slides)-1 }

func (r *readingPage) show(index int) {
	r.at = max(0, min(index, len(r.slides)-1))
	r.cursor, r.done, r.remark = cursor{r.slides[r.at].picture.Selected}, nil, nil
	if r.isLast() {
		r.turn.Note(true)
	}
}

// Kept implements board.Keeper.
func (r *readingPage) Kept() string { return strconv.Itoa(r.at) }

// Restore implements board.Keeper.
func (r *readingPage) Restore(kept string) {
	index, _ := strconv.Atoi(kept) // anything else starts the lesson again
	r.show(index)
}

// press tries a digit in the chosen cell, and says what is wrong with it.
func (r *readingPage) press(d sudoku.Digit) {
	s := &r.slides[r.at]
	say := func(id locale.ID) func() string { return func() string { return r.words().T(id) } }
	c, chosen := r.cursor.cell()
	switch tried, position := (coach.Candidate{Cell: c, Digit: d}), s.picture.Position; {
	case !chosen || position.Digit(c) != sudoku.Empty:
		r.remark = say("learn.basics.choose")
	case slices.Contains(r.done, tried):
	case slices.Contains(s.wants, tried):
		r.done, r.remark = append(r.done, tried), nil
		r.host.Sound(sound.Foundation)
	case r.clashOf(position, c, d) != "":
		r.remark = func() string { return r.clashOf(position, c, d) }
	case !s.picture.Hint.Step.Houses[0].Cells().Has(c):
		r.remark = say("learn.basics.outside")
	default:
		r.remark = say("learn.basics.other-digit")
	}
}

func (r *readingPage) Draw(f *widget.Frame, body scene.Rect) {
	s, words := &r.slides[r.at], r.words()
	text := func(suffix locale.ID) string { return words.F("learn."+s.id+suffix, locale.Args{"Digit": s.digit()}) }
	view := desk{picture: s.with(r.done), status: widget.Status{Icon: art.IconBook, Text: text("")}}
	back := widget.Button{ID: "basics.back", Label: words.T("learn.back"), Icon: art.IconBack, Disabled: r.at == 0, Press: func() { r.show(r.at - 1) }}
	on := widget.Button{ID: "basics.on", Label: words.T("learn.continue"), Look: widget.Primary, DefaultFocus: true, Press: func() { r.show(r.at + 1) }}
	view.buttons = []widget.Button{back, on}
	switch {
	case r.isLast():
		view.buttons = r.turn.Onward()
	case s.wants == nil && s.picture.Highlight:
		view.cursor = &r.cursor
	case s.wants == nil:
	case len(r.done) == len(s.wants) && s.single != nil:
		view.picture, view.status = s.single.explained(), widget.Done(words.Deduction(s.single.step))
	case len(r.done) == len(s.wants):
		view.status = widget.Done(text(".done"))
	default:
		view.cursor, view.chosen = &r.cursor, func() { r.remark = nil }
		show := widget.Button{ID: "hint", Label: words.T("learn.drill.show"), Icon: art.IconHint, Keys: []input.Key{"h"}, Press: func() { r.done = s.wants }}
		back.ID, on.ID, on.Label, on.Icon, on.Look, on.DefaultFocus = "basics.undo", "basics.skip", words.T("learn.drill.skip"), art.IconForward, widget.Plain, false
		view.pad = &pad{noting: s.noting, press: r.press, tools: [3]widget.Button{f.Once(back), f.Once(show), f.Once(on)}}
		if r.remark != nil {
			view.status = widget.Status{Tone: widget.Advice, Icon: art.IconInfo, Title: r.remark(), Text: text(".short")}
		}
	}
	r.drawDesk(f, body, view)
}
