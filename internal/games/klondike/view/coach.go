package view

import (
	"errors"

	"mulligan/internal/ui/cardview"

	"mulligan/internal/analysis"
	"mulligan/internal/games/klondike"
	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/cardtable"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// coach is the help that concerns one step; it is reset when the player moves on.
type coach struct {
	about     timeline.Node
	help      board.Help
	pointing  bool
	fatal     bool // what is pointed at lost the game; otherwise it is a hint
	action    klondike.Action
	reason    string
	canFinish bool
}

func (v *View) resetCoach() {
	_, canFinish := v.game.Position().Finish()
	v.coach = coach{about: v.game.Here(), canFinish: canFinish}
}

// Update implements board.View.
func (v *View) Update(shown timeline.Node, mode board.Mode) {
	if v.coach.about != v.game.Here() {
		v.resetCoach()
	}
	goal, ready := v.coach.help.Update(v.game.Session, shown, mode, v.on(ShowVerdict))
	switch {
	case ready && goal == analysis.ForHint:
		v.showHint()
	case ready:
		v.rescue()
	}
}

func (v *View) showHint() {
	hint, err := v.game.SureHint()
	if err != nil {
		status := widget.Problem(v.words().Error(err))
		if errors.Is(err, play.Lost) {
			status.Action = cardview.RescueButton(v.host.Printer(), v.Rescue)
		}
		v.host.Say(status)
		return
	}
	v.coach.pointing, v.coach.fatal, v.coach.action, v.coach.reason = true, false, hint.Action, v.words().Advice(hint)
	v.host.Sound(sound.Hint)
}

func (v *View) rescue() {
	rescued, err := v.game.Rescue()
	if err != nil {
		v.host.Say(widget.Status{Text: v.words().Error(err)})
		return
	}
	v.resetCoach()
	v.coach.pointing, v.coach.fatal, v.coach.action = rescued.Proven, true, v.game.Move(rescued.Culprit).At(0)
	v.host.Sound(sound.Undo)
	v.host.Say(widget.Status{Tone: widget.Good, Icon: art.IconRescue, Text: rescued.Describe(v.host.Printer(), v.game)})
}

// Rescue implements board.View.
func (v *View) Rescue() { v.ask(analysis.ForRescue) }

func (v *View) ask(goal analysis.Goal) {
	v.table.PutDown()
	v.host.Say(widget.Status{})
	v.resetCoach()
	v.coach.help.Ask(v.game.Session, goal)
}

func (v *View) hinting() bool { return v.coach.pointing && !v.coach.fatal }

// HintButton implements board.View. The first press shows the move, and the second plays it.
func (v *View) HintButton() widget.Button {
	if v.hinting() {
		return widget.Button{Label: v.words().T("cards.hint.play"), Icon: art.IconHint, Look: widget.Primary, Press: func() {
			v.mover.Step(klondike.NewMove(v.coach.action))
		}}
	}
	return widget.Button{Label: v.words().T("game.hint"), Icon: art.IconHint, Press: func() { v.ask(analysis.ForHint) }}
}

func (v *View) drawCoach(f *widget.Frame) {
	if !v.coach.pointing {
		return
	}
	colour := f.Theme.Hint
	if v.coach.fatal {
		colour = f.Theme.Alarm
	}
	v.table.Point(f, moveOf(v.coach.action), colour)
}

// Status implements board.View.
func (v *View) Status() widget.Status {
	words := v.words()
	card, held := v.table.Held()
	switch {
	case held:
		return widget.Status{Text: cardtable.Holding(words.Printer, card)}
	case v.coach.help.Waiting():
		return widget.Status{Icon: art.IconHourglass, Text: words.T("game.thinking")}
	case v.hinting():
		return widget.Status{Tone: widget.Advice, Text: v.coach.reason}
	case v.coach.canFinish:
		return widget.Status{Tone: widget.Good, Text: words.T("klondike.tip.finish"), Action: cardview.FinishButton(words.Printer, v.finish)}
	case v.on(ShowVerdict) && v.game.Judge.OutlookAt(timeline.Root) == analysis.CannotWin:
		return widget.Problem(words.Error(play.NeverWinnable))
	case v.on(ShowVerdict) && v.game.Outlook() == analysis.CannotWin:
		return widget.Status{Tone: widget.Bad, Text: words.Error(play.Lost), Action: cardview.RescueButton(v.host.Printer(), v.Rescue)}
	case !v.game.Started():
		return widget.Status{Text: words.T("klondike.tip.start")}
	}
	return widget.Status{Text: words.Progression(v.game.Position())}
}
