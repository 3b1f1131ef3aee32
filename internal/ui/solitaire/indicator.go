package solitaire

import (
	"mulligan/internal/analysis"
	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/widget"
)

// When says when the player is told whether the game can be won. It is a setting's value.
type When string

// The times.
const (
	Always    When = "always"
	WhenStuck When = "stuck"
	Never     When = "never"
)

// ShowsVerdict reports whether the player is now told if the game can be won.
func (v *View[P, A]) ShowsVerdict() bool {
	when := v.setting.Indicator(v.host.Settings())
	return when == Always || when == WhenStuck && (v.coach.stuck || v.game.Won())
}

// Marks implements board.View.
func (v *View[P, A]) Marks() play.Mark {
	if v.ShowsVerdict() {
		return play.Fatal
	}
	return 0
}

// Stuck implements board.Stalling.
func (v *View[P, A]) Stuck() (stuck, hopeless bool) {
	return v.coach.stuck && !v.coach.dismissed, v.ShowsVerdict() && v.game.Judge.OutlookAt(timeline.Root) == analysis.CannotWin
}

func (v *View[P, A]) rescueButton() *widget.Button {
	return &widget.Button{ID: "rescue", Label: v.printer().T("game.rescue"), Icon: art.IconRescue, Look: widget.Primary, Press: v.Rescue}
}

// indicator is the one line about the game's prospects, if there is any to show.
func (v *View[P, A]) indicator() widget.Status {
	p := v.printer()
	status := widget.Status{Dismiss: &widget.Button{ID: "dismiss", Label: p.T("fair.dismiss"), Press: func() { v.coach.dismissed = true }}}
	start, now := analysis.Thinking, analysis.Thinking
	if v.ShowsVerdict() {
		start, now = v.game.Judge.OutlookAt(timeline.Root), v.game.Outlook()
	}
	switch {
	case v.coach.dismissed:
	case v.coach.stuck && start == analysis.CannotWin:
		status.Text = p.Sentences(p.T("fair.stuck"), p.Error(play.NeverWinnable))
	case v.coach.stuck && start == analysis.CanWin:
		status.Text = p.Sentences(v.coach.stuckText(p), p.T("fair.stuck.earlier"))
	case v.coach.stuck:
		status.Text = v.coach.stuckText(p)
	case start == analysis.CannotWin:
		status.Text = p.Error(play.NeverWinnable)
	case now == analysis.CannotWin && v.game.HasHidden():
		status.Text, status.Action = p.T("fair.cannot-win"), v.rescueButton()
	case now == analysis.CannotWin:
		status.Tone, status.Text, status.Action = widget.Bad, p.Error(play.Lost), v.rescueButton()
	case v.ShowsVerdict() && v.game.HasHidden(): // the other games say it above the table
		return widget.Status{Text: v.game.DescribeOutlook(p, now)}
	}
	return status
}
