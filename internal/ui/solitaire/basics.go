package solitaire

import (
	"strconv"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/locale"
	cardgame "mulligan/internal/solitaire"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// basics is a game's first lesson: a few moves of one deal, which the player makes.
type basics[P cardgame.Position[P, A], A cards.Action[A]] struct {
	*desk[P, A]
	slides []slide[P, A]
	at     int
}

// slide is a sentence over a position.
type slide[P, A any] struct {
	id       locale.ID
	position P
	action   *A // nil if there is only something to read
}

func newBasics[P cardgame.Position[P, A], A cards.Action[A]](d *desk[P, A]) *basics[P, A] {
	b, script := &basics[P, A]{desk: d}, d.course.Basics
	p, _ := d.course.Start(script.Start) // the script is built in, and tested
	for _, line := range script.Script {
		id, notation, hasMove := strings.Cut(line, " ")
		s := slide[P, A]{id: locale.ID(string(script.Start.Game) + ".basics." + id), position: p}
		if move, _ := d.course.Rules.Parse(notation); hasMove {
			actions := move.Actions()
			s.position, _ = p.Play(cards.NewMove(actions[:len(actions)-1]...))
			s.action = &actions[len(actions)-1]
			p, _ = p.Play(move)
		}
		b.slides = append(b.slides, s)
	}
	b.show(0)
	return b
}

func (b *basics[P, A]) show(index int) {
	b.at = max(0, min(index, len(b.slides)-1))
	b.layOut(b.course.Basics.Start, b.slides[b.at].position)
	if b.at == len(b.slides)-1 {
		b.turn.Note(true)
	}
}

// Kept implements board.Keeper.
func (b *basics[P, A]) Kept() string { return strconv.Itoa(b.at) }

// Restore implements board.Keeper.
func (b *basics[P, A]) Restore(kept string) {
	index, _ := strconv.Atoi(kept) // anything else starts the lesson again
	b.show(index)
}

// Update implements board.Updater.
func (b *basics[P, A]) Update() {
	switch game := b.view.game; {
	case game.Step() == 0:
	case game.Chosen(game.Here()) == *b.slides[b.at].action:
		b.show(b.at + 1)
	default:
		b.rewind()
		b.Say(widget.Status{Tone: widget.Advice, Icon: art.IconInfo, Text: b.Printer().T("fair.basics.other")})
	}
}

// Draw implements board.Exercise.
func (b *basics[P, A]) Draw(f *widget.Frame, body scene.Rect) {
	p, current := b.Printer(), &b.slides[b.at]
	on := widget.Button{ID: "basics.on", Label: p.T("learn.continue"), Look: widget.Primary, DefaultFocus: true, Press: func() { b.show(b.at + 1) }}
	s := sheet{status: widget.Status{Icon: art.IconBook, Text: p.T(current.id)}}
	if current.action != nil {
		on.Label, on.Look, on.DefaultFocus = p.T("learn.drill.skip"), widget.Plain, false
		s.live, s.annotate = true, func(scene.Rect) {
			b.view.table.Point(f, b.view.setting.MoveOf(&current.position, *current.action), f.Theme.Hint)
		}
	}
	s.buttons = []widget.Button{{ID: "basics.back", Label: p.T("learn.back"), Icon: art.IconBack, Disabled: b.at == 0, Press: func() { b.show(b.at - 1) }}, on}
	if b.at == len(b.slides)-1 {
		s.buttons = b.turn.Onward()
	}
	b.draw(f, body, s)
}
