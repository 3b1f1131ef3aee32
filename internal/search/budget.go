package search

import (
	"context"
	"time"
)

// WithBudget is context.WithTimeout for use within a search. Its Err reads the clock,
// because in a Web Worker no timer runs while the search does.
func WithBudget(ctx context.Context, budget time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithTimeout(ctx, budget)
	end, _ := ctx.Deadline()
	return timed{ctx, end}, cancel
}

type timed struct {
	context.Context
	end time.Time
}

func (t timed) Err() error {
	if time.Until(t.end) <= 0 {
		<-t.Done() // waiting lets the timer run
	}
	return t.Context.Err()
}
