package solver

import (
	"context"
)

// Work is counted in states of the glance, which are the cheapest.
const (
	stateWork  = 3    // a state of the other searches
	checkEvery = 2048 // about a quarter of a millisecond
)

// budget counts the work of a search, which comes in turns.
type budget struct {
	work, limit        int64
	turnEnd, nextCheck int64
	over               bool // the whole search must end
}

func (b *budget) startTurn(work int64) { b.turnEnd = b.work + work }

// checkCancelled looks at ctx if that is due.
func (b *budget) checkCancelled(ctx context.Context) {
	if b.work >= b.nextCheck {
		b.nextCheck = b.work + checkEvery
		b.over = b.over || ctx.Err() != nil
	}
}

// spent reports whether the turn must end.
func (b *budget) spent(ctx context.Context) bool {
	b.checkCancelled(ctx)
	b.over = b.over || b.work >= b.limit
	return b.over || b.work >= b.turnEnd
}
