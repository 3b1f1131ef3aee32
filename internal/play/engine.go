package play

import (
	"context"
	"sync"
	"time"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/advice"
	"mulligan/internal/games/klondike/solver"
	"mulligan/internal/timeline"
)

// Patience is the longest that the solver thinks about one position.
const Patience = 10 * time.Second

// keptStates is the most that a solver may have searched and still be kept for its proofs;
// past that, its table would sit in memory for the rest of the game.
const keptStates = 500_000

type question struct {
	about   timeline.Node
	forHint bool // the line must be fit to follow
	past    bool // one of several about earlier steps, so it gets less time
}

type answer struct {
	verdict klondike.Verdict
	line    []klondike.Action
}

// engine is one game's solver. A cancelled search may still be ending when the next begins, hence the lock.
type engine struct {
	mu     sync.Mutex
	limits solver.Limits // the default, except in tests that need a solver to give up
	solver *solver.Solver
	states int64
}

// answer searches, unless a winning line is known.
func (e *engine) answer(ctx context.Context, q question, position klondike.Position, known []klondike.Action) answer {
	found := answer{klondike.Winnable, known}
	if known == nil {
		patience := Patience
		if q.past {
			patience /= 5
		}
		found = e.solve(ctx, position, patience)
	}
	if q.forHint && found.verdict == klondike.Winnable {
		found.line = advice.Shorten(ctx, position, found.line)
	}
	return found
}

func (e *engine) solve(ctx context.Context, position klondike.Position, patience time.Duration) answer {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.solver == nil {
		e.solver, e.states = solver.New(e.limits), 0
	}
	limited, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	result := e.solver.Solve(limited, position)
	// After a cancelled search the player has moved on, and the next search can use its proofs.
	if e.states += result.States; e.states > keptStates && ctx.Err() == nil {
		e.solver = nil
	}
	return answer{result.Verdict, result.Line}
}

// plan is a winning line, looked up by any position along it.
type plan struct {
	rest     map[klondike.Position][]klondike.Action
	polished bool
}

func newPlan(p klondike.Position, line []klondike.Action, polished bool) plan {
	rest := make(map[klondike.Position][]klondike.Action, len(line))
	for i, action := range line {
		rest[unscored(p)] = line[i:] // a later visit replaces an earlier one, which cuts out any loop
		if p.Apply(action) != nil {
			return plan{}
		}
	}
	return plan{rest, polished}
}

// from is the rest of the line, or nil if p is not on it.
func (l plan) from(p *klondike.Position) (line []klondike.Action, polished bool) {
	line = l.rest[unscored(*p)]
	return line, line != nil && l.polished
}

func unscored(p klondike.Position) klondike.Position {
	p.Score = 0
	return p
}
