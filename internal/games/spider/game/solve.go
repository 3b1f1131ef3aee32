package game

import (
	"context"
	"sync/atomic"

	"mulligan/internal/analysis"
	"mulligan/internal/games/spider/solver"
	"mulligan/internal/search"
)

// lastWin is the rest of the last line that won, from each position along it. A search made afresh further on may fail
// where this is known to work.
var lastWin atomic.Pointer[map[position][]action]

// solve knows every card.
func solve(ctx context.Context, r analysis.Request[position, action]) (analysis.Answer[action], error) {
	line := r.Known
	if known := lastWin.Load(); line == nil && known != nil {
		line = (*known)[essence(r.Position)]
	}
	if line != nil {
		return analysis.Answer[action]{Verdict: analysis.Winnable, Line: line}, nil
	}
	limited, cancel := search.WithBudget(ctx, r.Budget)
	defer cancel()
	found := solver.Solve(limited, r.Position)
	if found.Verdict == analysis.Winnable {
		rest, p := map[position][]action{}, r.Position
		for i, a := range found.Line {
			rest[essence(p)] = found.Line[i:]
			_ = p.Apply(a) // it is legal
		}
		lastWin.Store(&rest)
	}
	return found, nil
}
