package board

import (
	"mulligan/internal/analysis"
	"mulligan/internal/play"
	"mulligan/internal/timeline"
)

// Help waits for a game's solver on behalf of a view. A request is dropped when the player moves on.
type Help struct {
	waiting bool
	about   timeline.Node
	goal    analysis.Goal
}

// Ask makes a request about the current step.
func (h *Help) Ask(s *play.Session, goal analysis.Goal) {
	s.Judge.Retry()
	*h = Help{true, s.Here(), goal}
}

// Waiting reports whether a request is open.
func (h *Help) Waiting() bool { return h.waiting }

// Update keeps the solver at work on the request or else, if the view shows verdicts, on the step shown.
// It returns the goal of a request that can now be answered.
func (h *Help) Update(s *play.Session, shown timeline.Node, mode Mode, showsVerdict bool) (goal analysis.Goal, ready bool) {
	h.waiting = h.waiting && h.about == s.Here() && mode == Playing
	switch {
	case h.waiting:
		searching := s.Judge.Think(h.about, h.goal)
		lost := s.Outlook() == analysis.CannotWin
		h.waiting = searching && (h.goal == analysis.ForRescue || !lost)
		return h.goal, !h.waiting
	case showsVerdict && mode != Hidden:
		s.Judge.Think(shown, analysis.ForWatch)
	default:
		s.Judge.Stop()
	}
	return 0, false
}
