package play

import "time"

// clockInterval bounds the thinking time that a crash can lose.
const clockInterval = 15 * time.Second

// clock is a stopwatch.
type clock struct {
	now     func() time.Time
	banked  time.Duration
	since   time.Time
	running bool
}

func (c *clock) read() time.Duration {
	if c.running {
		return c.banked + max(0, c.now().Sub(c.since))
	}
	return c.banked
}

func (c *clock) run(running bool) {
	if running != c.running {
		c.banked, c.since, c.running = c.read(), c.now(), running
	}
}

// Elapsed is the time played, up to the first win.
func (s *Session) Elapsed() time.Duration {
	if s.result != nil {
		return s.result.Time
	}
	return s.clock.read()
}

// Running reports whether the clock runs.
func (s *Session) Running() bool { return s.clock.running }

// SetPresent says whether the player is at the board. The clock runs only then, from the first move to the first win.
func (s *Session) SetPresent(present bool) {
	s.present = present
	s.runClock()
	if unsaved := s.Elapsed() - s.clockSaved; unsaved >= clockInterval || !present && unsaved > 0 {
		s.remark(clockVerb, "")
	}
}

func (s *Session) runClock() { s.clock.run(s.present && s.Started() && s.result == nil) }
