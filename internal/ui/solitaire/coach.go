package solitaire

import (
	"errors"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	cardgame "mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/task"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/solitaire/table"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// coach is the help that concerns one step; it is reset when the player moves on.
type coach[P cardgame.Position[P, A], A cards.Action[A]] struct {
	about     timeline.Node
	canFinish bool
	stuck     bool // by proof from seen cards, or because no advice was found
	proven    bool
	dismissed bool // the indicator's line is closed until it has something else to say

	help board.Help // waits for the solver that knows every card
	job  task.Job   // waits for advice or a judgement

	hint    *fair.Advice[A]
	rescued bool
	lesson  *lesson[P, A] // about the move that the rescue took back, if it is proven to have lost the game
}

func (c *coach[P, A]) pointing() bool { return c.hint != nil || c.rescued }

func (c *coach[P, A]) stuckText(p *locale.Printer) string { return cardgame.DescribeStuck(p, c.proven) }

func (v *View[P, A]) resetCoach() {
	old, p := &v.coach, *v.game.Position()
	old.job.Cancel()
	_, canFinish := v.game.Rules.Finish(p)
	stuck := v.game.Rules.Stuck(p)
	v.coach = coach[P, A]{about: v.game.Here(), canFinish: canFinish, stuck: stuck, proven: stuck, dismissed: old.dismissed && stuck == old.stuck}
}

func (v *View[P, A]) clearCoach() {
	v.table.PutDown()
	v.host.Say(widget.Status{})
	v.resetCoach()
}

// Update implements board.View.
func (v *View[P, A]) Update(shown timeline.Node, mode board.Mode) {
	c := &v.coach
	if c.about != v.game.Here() || mode != board.Playing && c.job.Busy() {
		v.resetCoach()
	}
	if _, ready := c.help.Update(v.game.Session, shown, mode, v.ShowsVerdict()); ready {
		if culprit, proven := v.game.Culprit(); proven {
			v.game.JudgeFatal(&c.job, culprit, v.rescue)
		} else {
			v.rescue()
		}
	}
	c.job.Finish()
	if !c.stuck && v.game.Outlook() == analysis.CanWin {
		c.dismissed = false
	}
	v.updateTally()
}

// Close implements board.Closer.
func (v *View[P, A]) Close() {
	v.coach.job.Cancel()
	v.tally.job.Cancel()
}

// Rescue implements board.View.
func (v *View[P, A]) Rescue() {
	v.clearCoach()
	v.coach.help.Ask(v.game.Session, analysis.ForRescue)
}

// rescue goes back, once the solver and the estimator have done their parts.
func (v *View[P, A]) rescue() {
	if _, err := v.game.Rescue(); err != nil {
		v.host.Say(widget.Status{Text: v.printer().Error(err)})
		return
	}
	v.resetCoach()
	v.host.Sound(sound.Undo)
	v.coach.rescued = true
	if r := v.game.LastRescue(); r.Judgement != nil {
		v.coach.lesson = newLesson(v.game, r.Culprit, *r.Judgement)
	}
}

func (v *View[P, A]) askHint() {
	v.clearCoach()
	v.game.AskAdvice(&v.coach.job, func(advice fair.Advice[A], err error) {
		switch {
		case errors.Is(err, play.Lost):
			v.host.Say(widget.Status{Tone: widget.Bad, Text: v.printer().Error(err), Action: v.rescueButton()})
		case err != nil:
			v.host.Say(widget.Problem(v.printer().Error(err)))
		case len(advice.Line) == 0:
			v.coach.stuck, v.coach.dismissed = true, false
		default:
			v.coach.hint = &advice
			v.host.Sound(sound.Hint)
		}
	})
}

// HintButton implements board.View. The first press shows the move, and the second plays it.
func (v *View[P, A]) HintButton() widget.Button {
	if v.coach.hint == nil {
		return widget.Button{Label: v.printer().T("game.hint"), Icon: art.IconHint, Press: v.askHint}
	}
	line := v.coach.hint.Line
	return widget.Button{Label: v.printer().T("cards.hint.play"), Icon: art.IconHint, Look: widget.Primary, Press: func() {
		for range repeats(line) { // several draws are one hint
			if v.act(line[0]); v.game.Move(v.game.Here()).Len() > 1 {
				break
			}
		}
	}}
}

// repeats counts how often a line's first action comes in a row.
func repeats[A comparable](line []A) (count int) {
	for count < len(line) && line[count] == line[0] {
		count++
	}
	return count
}

func (v *View[P, A]) drawCoach(f *widget.Frame, area scene.Rect) {
	switch c := &v.coach; {
	case c.hint != nil:
		v.table.Point(f, v.setting.MoveOf(v.game.Position(), c.hint.Line[0]), f.Theme.Hint)
		v.table.NumberColumns(f)
	case c.lesson != nil:
		c.lesson.draw(f, &v.stage, area)
	}
}

// coaching is the hint or the rescue that is being pointed at.
func (v *View[P, A]) coaching() widget.Status {
	c := &v.coach
	switch {
	case c.hint != nil:
		return widget.Status{Tone: widget.Advice, Text: v.game.DescribeAdvice(v.printer(), *c.hint)}
	case c.lesson.stepping():
		return c.lesson.status(&v.stage)
	}
	status := widget.Status{Tone: widget.Good, Icon: art.IconRescue, Action: c.lesson.showButton(v.printer())}
	if status.Title, status.Text = v.game.DescribeRescue(v.printer()); c.lesson != nil {
		return v.withLesson(status, c.lesson.Reason.Theme)
	}
	return status
}

// Status implements board.View.
func (v *View[P, A]) Status() widget.Status {
	p, c, own := v.printer(), &v.coach, locale.ID(v.game.Header.Game)
	card, held := v.table.Held()
	switch indicator := v.indicator(); {
	case held:
		return widget.Status{Text: table.Holding(p, card)}
	case c.help.Waiting() || c.job.Busy():
		return widget.Status{Icon: art.IconHourglass, Text: p.T("game.thinking")}
	case c.pointing():
		return v.coaching()
	case c.canFinish:
		finish := &widget.Button{ID: "finish", Label: p.T("cards.finish"), Icon: art.IconFinish, Look: widget.Primary, Press: v.finish}
		return widget.Status{Tone: widget.Good, Text: p.T(own + ".tip.finish"), Action: finish}
	case !indicator.Empty():
		return indicator
	case !v.game.Started():
		return widget.Status{Text: p.T(own + ".tip.start")}
	}
	return widget.Status{Text: v.words().Progression(v.game.Position())}
}
