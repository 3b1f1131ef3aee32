package view

import (
	"errors"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/wording"
	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/widget"
)

// wish is help that the player has asked for, and that waits for the solver.
type wish uint8

const (
	noWish wish = iota
	wishHint
	wishRescue
)

// coach is the help that concerns one step; it is forgotten when the player moves on.
type coach struct {
	about     timeline.Node
	wish      wish
	pointing  bool
	fatal     bool // what is pointed at lost the game; otherwise it is a hint
	action    klondike.Action
	reason    string
	canFinish bool
}

func (v *View) forget() {
	_, canFinish := v.game.Position().Finish()
	v.coach = coach{about: v.game.Here(), canFinish: canFinish}
}

// think keeps the solver at work, and grants a wish once it can.
func (v *View) think(f *widget.Frame) {
	if v.coach.about != v.game.Here() {
		v.forget()
	}
	if v.coach.wish == noWish && !f.Prefs.ShowVerdict {
		v.game.Rest()
		return
	}
	searching := v.game.Think()
	hopeless := v.game.Outlook() == play.CannotWin || v.game.Outlook() == play.NotSure
	switch wish := v.coach.wish; {
	case wish == wishHint && (!searching || hopeless):
		v.coach.wish = noWish
		v.showHint(f)
	case wish == wishRescue && !searching:
		v.coach.wish = noWish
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
	v.forget()
	v.coach.pointing, v.coach.fatal, v.coach.action = rescued.Proven, true, v.game.Move(rescued.Culprit).At(0)
	v.host.Sound(sound.Undo)
	v.host.Say(widget.Status{Tone: widget.Good, Icon: art.IconRescue, Text: f.Rescued(v.game, rescued)})
}

// Rescue implements board.View.
func (v *View) Rescue(*widget.Frame) { v.ask(wishRescue) }

func (v *View) ask(w wish) {
	v.putDown()
	v.forget()
	v.coach.wish = w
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
		v.ask(wishHint)
		v.game.WantHint()
	}}
}

func (v *View) finish(f *widget.Frame) {
	if err := v.game.Finish(); err != nil {
		v.host.Say(widget.Status{Text: f.Error(err)})
	}
}

func (v *View) drawCoach(f *widget.Frame) {
	if !v.coach.pointing || v.hand.holding {
		return
	}
	colour := f.Theme.Hint
	if v.coach.fatal {
		colour = f.Theme.Alarm
	}
	v.table.point(f, &v.spots, v.game.Position(), v.coach.action, colour)
}

func (v *View) rescueButton(f *widget.Frame) *widget.Button {
	return &widget.Button{ID: "rescue", Label: f.T("game.rescue"), Icon: art.IconRescue, Look: widget.Primary, Press: func() { v.Rescue(f) }}
}

// Status implements board.View.
func (v *View) Status(f *widget.Frame) widget.Status {
	switch outlook := v.game.Outlook(); {
	case v.hand.holding && !v.hand.dragging:
		return widget.Status{Text: wording.In(f.Printer).Holding(v.hand.card)}
	case v.coach.wish != noWish:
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
