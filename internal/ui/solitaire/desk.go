package solitaire

import (
	"mulligan/internal/cards"
	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	cardgame "mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Teacher is a card game's part of Learn.
func Teacher[P cardgame.Position[P, A], A cards.Action[A]](course *cardgame.Course[P, A], newSetting func() Setting[P, A]) board.Teacher {
	return board.Teacher{
		Subject: course.Subject(),
		Name: func(p *locale.Printer, topic learn.Topic) string {
			if topic == learn.Basics {
				return p.T("learn.basics")
			}
			return cardgame.ThemeName(p, course.Definition.Kind, fair.Theme(topic))
		},
		Open: func(host board.Host, task learn.Task, turn board.Turn) board.Exercise {
			d := &desk[P, A]{Host: host, course: course, turn: turn}
			d.view = &View[P, A]{stage: stage[P, A]{host: d, setting: newSetting()}, exact: true}
			if task.Topic == learn.Basics {
				return newBasics(d)
			}
			return newDrill(d, task)
		},
	}
}

// desk is the real table on a page of Learn, over a game that is saved nowhere. It is the host of its view.
type desk[P cardgame.Position[P, A], A cards.Action[A]] struct {
	board.Host
	course *cardgame.Course[P, A]
	turn   board.Turn
	view   *View[P, A] // its game is nil until a position is laid out

	remark   widget.Status // a refusal, which lasts until the cards move
	remarked timeline.Node
}

// Say implements board.Host.
func (d *desk[P, A]) Say(status widget.Status) {
	if d.remark = status; d.view.game != nil {
		d.remarked = d.view.game.Here()
	}
}

func (d *desk[P, A]) layOut(h play.Header, p P) {
	d.view.game, d.remark = d.course.Scratch(d.Library(), h, p), widget.Status{}
}

func (d *desk[P, A]) rewind() {
	_ = d.view.game.Jump(timeline.Root) // it refuses only to go where it is
	d.remark = widget.Status{}
}

// sheet is what a desk shows around its table.
type sheet struct {
	status   widget.Status
	buttons  []widget.Button
	live     bool                  // the cards take input
	annotate func(area scene.Rect) // draws over them; it may be nil
}

func (d *desk[P, A]) draw(f *widget.Frame, body scene.Rect, s sheet) {
	v := d.view
	if !d.remark.Empty() && v.game != nil && d.remarked == v.game.Here() {
		s.status.Tone, s.status.Icon, s.status.Text = d.remark.Tone, d.remark.Icon, d.remark.Text
	}
	body = body.Inset(widget.Gap, 0)
	body.CutBottom(widget.Gap, 0)
	var status, buttons scene.Rect
	if body.W > 1.3*body.H {
		status = body.CutRight(scene.Clamp(body.W*0.32, min(250, body.W*0.4), 380), widget.Gap)
		buttons = status.CutBottom(f.ButtonsHeight(status.W, s.buttons...), widget.Gap)
	} else {
		buttons = body.CutBottom(f.ButtonsHeight(body.W, s.buttons...), widget.Gap)
		status = body.CutBottom(f.StatusHeight(s.status, body.W, 84, body.H*0.42), widget.Gap)
	}
	look := Look(d.Settings())
	f.Themed(look.Palette(f.Theme), func() {
		f.Fill(body, widget.Radius, f.Theme.Background)
		if v.game == nil {
			return
		}
		f.Clipped(body, func() {
			state := v.stateAt(v.game.Here())
			state.Undealt = false
			v.table.Draw(f, body.Inset(0, 6), state, look)
			v.table.Describe(f, d.Printer())
			if s.annotate != nil {
				s.annotate(body.Inset(0, 4))
			}
			if s.live {
				v.table.TakeInput(f, d.Printer(), v.requests())
			} else {
				v.table.PutDown()
			}
		})
	})
	f.Status(s.status, status)
	for i := range s.buttons {
		s.buttons[i] = f.Once(s.buttons[i])
	}
	f.Buttons(buttons, s.buttons...)
}
