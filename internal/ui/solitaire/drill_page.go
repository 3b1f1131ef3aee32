package solitaire

import (
	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Draw implements board.Exercise.
func (d *drill[P, A]) Draw(f *widget.Frame, body scene.Rect) {
	p, v := d.Printer(), d.view
	var s sheet
	switch {
	case v.game == nil, d.job.Busy(), d.phase == judging:
		s = sheet{status: widget.Status{Icon: art.IconHourglass, Text: p.T("game.thinking")}, buttons: []widget.Button{d.turn.Skip()}}
		if d.task.Form == learn.Lesson {
			s.buttons = d.turn.Onward()
		}
	case d.phase == asking && d.example != nil:
		s = d.teaching(f)
	case d.phase == asking:
		s = d.question()
	case d.phase == right:
		move := v.words().Brief(v.game.Before(v.game.Here()), v.game.Chosen(v.game.Here()))
		s = sheet{status: widget.Status{Tone: widget.Good, Title: p.F("fair.drill.right", locale.Args{"Move": move}), Text: d.idea()}, buttons: d.turn.Onward()}
	case d.phase == shown:
		s = sheet{status: widget.Status{Tone: widget.Advice, Text: v.game.DescribeAdvice(p, d.advice)}, buttons: d.turn.Onward()}
		if len(d.advice.Line) > 0 {
			s.annotate = func(scene.Rect) {
				v.table.Point(f, v.setting.MoveOf(v.game.Position(), d.advice.Line[0]), f.Theme.Hint)
				v.table.NumberColumns(f)
			}
		}
	default:
		s = d.consequence(f)
	}
	d.draw(f, body, s)
}

// idea is the lesson of the task's theme in a sentence, if it has one.
func (d *drill[P, A]) idea() string {
	if fair.Theme(d.task.Topic) == fair.Other {
		return ""
	}
	return d.Printer().T(locale.ID(string(d.task.Game) + ".lesson." + string(d.task.Topic) + ".idea"))
}

func (d *drill[P, A]) teaching(f *widget.Frame) sheet {
	p, v, l := d.Printer(), d.view, d.example
	see := widget.Button{ID: "drill.follow", Label: p.T("fair.drill.follows.ask"), Press: func() { d.playOut(l) }}
	return sheet{
		status:   widget.Status{Tone: widget.Advice, Title: p.T("fair.lesson.turn"), Text: p.Sentences(d.idea(), v.game.Why(p, l.node, l.Judgement))},
		buttons:  []widget.Button{see, d.turn.Onward()[0]},
		live:     true,
		annotate: func(area scene.Rect) { l.draw(f, &v.stage, area) },
	}
}

func (d *drill[P, A]) showButton() widget.Button {
	return widget.Button{ID: "hint", Label: d.Printer().T("learn.drill.show"), Icon: art.IconHint, Keys: []input.Key{"h"}, Press: d.giveUp}
}

func (d *drill[P, A]) question() sheet {
	p, v := d.Printer(), d.view
	status := widget.Status{Icon: art.IconPencil, Text: p.T("fair.drill.keep")}
	if v.game.HasHidden() {
		status.Text = p.T("fair.drill.best")
	}
	if reminder, ok := v.setting.(Reminder[P]); ok {
		status.Text = p.Sentences(status.Text, reminder.Remind(p, v.game.Position()))
	}
	if d.task.Form == learn.Return {
		status.Title = p.T("learn.own")
	} else {
		status = v.withLesson(status, fair.Theme(d.task.Topic))
	}
	return sheet{status: status, buttons: []widget.Button{d.showButton(), d.turn.Skip()}, live: true}
}

// consequence says why a move was wrong, while the table shows what follows from it.
func (d *drill[P, A]) consequence(f *widget.Frame) sheet {
	p, v, l := d.Printer(), d.view, d.slip
	s := sheet{status: widget.Status{Tone: widget.Bad, Title: p.T("fair.drill.wrong"), Text: v.game.DescribeJudgement(p, l.node, l.Judgement)}}
	if d.phase == playingOut {
		f.WakeIn(d.moved.Add(playOutPace).Sub(f.Now))
		s.status.Icon, s.status.Title = art.IconPlay, p.T("fair.drill.follows")
		s.annotate = func(scene.Rect) { v.table.NumberColumns(f) }
		s.buttons = []widget.Button{{ID: "drill.ahead", Label: p.T("fair.drill.skip-ahead"), Icon: art.IconLast, DefaultFocus: true, Press: d.skipAhead}}
		return s
	}
	if d.ahead.Lost {
		s.status.Title = p.T("fair.drill.dead-end")
	}
	s.annotate = func(scene.Rect) {
		if v.table.Light(f, l.Reason.Cards, l.Reason.Columns...); l.Reason.Columns != nil {
			v.table.NumberColumns(f)
		}
	}
	s.buttons = []widget.Button{d.showButton(), {ID: "drill.again", Label: p.T("learn.drill.again"), Look: widget.Primary, DefaultFocus: true, Press: d.again}}
	return s
}
