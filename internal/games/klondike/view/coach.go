package view

import (
	"errors"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/wording"
	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/cardtable"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// request is help that the player has asked for, and that waits for the solver.
type request uint8

const (
	noRequest request = iota
	hintRequest
	rescueRequest
)

// coach is the help that concerns one step; it is forgotten when the player moves on.
type coach struct {
	about     timeline.Node
	request   request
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

// update keeps the solver at work, and answers a request once it can.
func (v *View) update(f *widget.Frame) {
	if v.coach.about != v.game.Here() {
		v.resetCoach()
	}
	if v.coach.request == noRequest && !f.Prefs.ShowVerdict {
		v.game.Rest()
		return
	}
	searching := v.game.Think()
	hopeless := v.game.Outlook() == play.CannotWin || v.game.Outlook() == play.NotSure
	switch {
	case v.coach.request == hintRequest && (!searching || hopeless):
		v.coach.request = noRequest
		v.showHint(f)
	case v.coach.request == rescueRequest && !searching:
		v.coach.request = noRequest
		v.rescue(f)
	}
}

func (v *View) showHint(f *widget.Frame) {
	hint, err := v.game.Hint()
	if err != nil {
		status := widget.Problem(f.Error(err))
		if errors.Is(err, play.Lost) {
			status.Action = v.rescueButton(f)
		}
		v.host.Say(status)
		return
	}
	v.coach.pointing, v.coach.fatal, v.coach.action, v.coach.reason = true, false, hint.Action, wording.In(f.Printer).Advice(hint)
	v.game.NoteHint()
	v.host.Sound(sound.Hint)
}

func (v *View) rescue(f *widget.Frame) {
	rescued, err := v.game.Rescue()
	if err != nil {
		if !f.Prefs.ShowVerdict {
			v.game.NoteHint() // the refusal tells what the player has chosen not to see
		}
		v.host.Say(widget.Status{Text: f.Error(err)})
		return
	}
	v.resetCoach()
	v.coach.pointing, v.coach.fatal, v.coach.action = rescued.Proven, true, v.game.Move(rescued.Culprit).At(0)
	v.host.Sound(sound.Undo)
	v.host.Say(widget.Status{Tone: widget.Good, Icon: art.IconRescue, Text: f.Rescued(v.game, rescued)})
}

// Rescue implements board.View.
func (v *View) Rescue(*widget.Frame) { v.ask(rescueRequest) }

func (v *View) ask(r request) {
	v.table.PutDown()
	v.host.Say(widget.Status{})
	v.resetCoach()
	v.coach.request = r
}

func (v *View) hinting() bool { return v.coach.pointing && !v.coach.fatal }

// HintButton implements board.View. The first press shows the move, and the second plays it.
func (v *View) HintButton(f *widget.Frame) widget.Button {
	if v.hinting() {
		return widget.Button{Label: f.T("klondike.hint.play"), Icon: art.IconHint, Look: widget.Primary, Press: func() {
			v.play(f, klondike.NewMove(v.coach.action))
		}}
	}
	return widget.Button{Label: f.T("game.hint"), Icon: art.IconHint, Press: func() {
		v.ask(hintRequest)
		v.game.WantHint()
	}}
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

func (v *View) rescueButton(f *widget.Frame) *widget.Button {
	return &widget.Button{ID: "rescue", Label: f.T("game.rescue"), Icon: art.IconRescue, Look: widget.Primary, Press: func() { v.Rescue(f) }}
}

// Status implements board.View.
func (v *View) Status(f *widget.Frame) widget.Status {
	card, held := v.table.Held()
	switch outlook := v.game.Outlook(); {
	case held:
		return widget.Status{Text: cardtable.Holding(f.Printer, card)}
	case v.coach.request != noRequest:
		return widget.Status{Icon: art.IconHourglass, Text: f.T("game.thinking")}
	case v.hinting():
		return widget.Status{Tone: widget.Advice, Text: v.coach.reason}
	case v.coach.canFinish:
		return widget.Status{Tone: widget.Good, Text: f.T("klondike.tip.finish"), Action: &widget.Button{
			ID: "finish", Label: f.T("klondike.finish"), Icon: art.IconFinish, Look: widget.Primary, Press: func() { v.finish(f) },
		}}
	case f.Prefs.ShowVerdict && v.game.OutlookAt(timeline.Root) == play.CannotWin:
		return widget.Problem(f.Error(play.NeverWinnable))
	case f.Prefs.ShowVerdict && outlook == play.CannotWin:
		return widget.Status{Tone: widget.Bad, Text: f.Error(play.Lost), Action: v.rescueButton(f)}
	case !v.game.Started():
		return widget.Status{Text: f.T("klondike.tip.start")}
	}
	return widget.Status{Text: wording.In(f.Printer).Progression(v.game.Position())}
}
