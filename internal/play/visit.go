package play

import (
	"time"

	"mulligan/internal/timeline"
)

// Visit is one stay at a step, by the game's clock.
type Visit struct {
	Node          timeline.Node
	Arrived, Left time.Duration
	Hinted        bool // a hint was shown meanwhile
}

// Length is how long the player stayed.
func (v Visit) Length() time.Duration { return max(0, v.Left-v.Arrived) }

// Visits are the player's way from the start to the first win, or to here, with every undo and jump.
// The last has not been left. The caller must not change them.
func (s *Session) Visits() []Visit { return s.visits }

func (s *Session) visit() {
	if s.result == nil {
		now := s.Elapsed()
		s.visits[len(s.visits)-1].Left = now
		s.visits = append(s.visits, Visit{Node: s.Here(), Arrived: now, Left: now})
	}
}
