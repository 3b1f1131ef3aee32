package play

import "time"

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
