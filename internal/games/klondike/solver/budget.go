package solver

import (
	"context"

	"mulligan/internal/pace"
)

// Work is counted in states of the glance, which are the cheapest.
const (
	stateWork  = 3    // a state of the other searches
	yieldEvery = 2048 // about a quarter of a millisecond
)

// budget counts the work of a search, which comes in turns.
type budget struct {
	work, limit        int64
	turnEnd, nextYield int64
	over               bool // the whole search must end
}

func (b *budget) startTurn(work int64) { b.turnEnd = b.work + work }

// breathe yields if that is due.
func (b *budget) breathe(ctx context.Context) {
	if b.work >= b.nextYield {
		b.nextYield = b.work + yieldEvery
		b.over = b.over || pace.Yield(ctx) != nil
	}
}

// spent reports whether the turn must end.
func (b *budget) spent(ctx context.Context) bool {
	b.breathe(ctx)
	b.over = b.over || b.work >= b.limit
	return b.over || b.work >= b.turnEnd
}
