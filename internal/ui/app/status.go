package app

import (
	"cmp"

	"mulligan/internal/locale"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/widget"
)

// moment is what a game screen is showing. A message lasts as long as that does.
type moment struct {
	here, shown timeline.Node
	mode        board.Mode
}

func (s *gameScreen) moment() moment { return moment{s.Here(), s.timeline.Shown(), s.mode()} }

// Say implements board.Host.
func (s *gameScreen) Say(status widget.Status) { s.message, s.messageAt = status, s.moment() }

// status is the status line: any message, with what still stands behind it, and any trouble with saving.
func (s *gameScreen) status(f *widget.Frame) widget.Status {
	saving := s.Journal().Status()
	if saving.Forked && !s.toldFork {
		s.toldFork = true
		s.Say(widget.Status{Tone: widget.Advice, Icon: art.IconInfo, Text: f.T("save.forked")})
	}
	if s.messageAt != s.moment() {
		s.message = widget.Status{}
	}
	status := s.standingStatus(f)
	switch message := s.message; {
	case message.Empty():
	case status.Tone == widget.Bad && message.Icon == art.IconUndo:
		// The board shows what was undone; that the game is in trouble matters more.
	default:
		message.Action = cmp.Or(message.Action, status.Action)
		status = message
	}
	switch {
	case saving.Err == nil:
	case status.Tone == widget.Calm && status.Action == nil, s.Won():
		status = widget.Problem(f.Saving(saving))
	default:
		status.Text = f.Sentences(status.Text, f.T("save.failing.short"))
	}
	return status
}

// standingStatus is what is true of the step shown, whatever the player last did.
func (s *gameScreen) standingStatus(f *widget.Frame) widget.Status {
	switch {
	case s.review != nil:
		status := s.timeline.Status(f, s.game, s.view.Marks(f))
		status.Title = locale.Details(locale.Clock(s.Elapsed()), f.Tally(s.Tally()))
		return status
	case s.paused:
		return widget.Status{Icon: art.IconClock, Text: f.T("game.paused.tip")}
	case s.timeline.Looking():
		return s.timeline.Status(f, s.game, s.view.Marks(f))
	case s.Won():
		return widget.Status{Tone: widget.Good, Icon: art.IconTrophy, Text: f.T("mark.winning")}
	}
	return s.view.Status(f)
}
