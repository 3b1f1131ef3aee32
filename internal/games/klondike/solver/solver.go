package solver

import (
	"cmp"
	"context"
	"math"

	"mulligan/internal/analysis"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/solver/plan"
)

const (
	defaultMemory = 256 << 20
	fixedMemory   = 2 << 20  // for all but the table: chiefly the notes of the glance
	keptMemory    = 16 << 20 // the most that a Solver holds on to between searches
)

// Limits bound each search.
type Limits struct {
	States int64 // counted work, the same on every machine, a few million a second; 0 for no limit
	Memory int   // in bytes, 2 MiB at the least; 0 for 256 MiB
}

// Result is the outcome of a search.
type Result struct {
	Verdict analysis.Verdict
	Line    []klondike.Action // for Winnable: actions that win, checked by the rules
	States  int64             // the work done
}

// Solver searches one position at a time. It remembers its proofs of loss
// for as long as it is asked about the same game.
type Solver struct {
	search search
}

// New returns a solver, which takes memory only as it needs it.
func New(limits Limits) *Solver {
	s := new(Solver)
	s.search.limit = cmp.Or(limits.States, math.MaxInt64)
	s.search.lost.maxPages = (cmp.Or(limits.Memory, defaultMemory) - fixedMemory) / pageBytes
	return s
}

// Solve decides p. The verdict is Unknown if ctx ends, a limit is reached or p could not arise in play.
func (s *Solver) Solve(ctx context.Context, p klondike.Position) Result {
	if !wellFormed(&p) {
		return Result{}
	}
	x := &s.search
	root, sameGame := x.stateOf(&p)
	if !sameGame {
		x.layout = newLayout(&p)
		x.lost.reset()
		x.glance.notes = x.glance.notes[:0]
		root, _ = x.stateOf(&p)
	}
	x.budget = budget{limit: x.limit}
	result := Result{Verdict: x.decide(ctx, root)}
	result.States = x.work
	if x.lost.pages > min(keptMemory/pageBytes, x.lost.maxPages/2) {
		x.lost.reset()
	}
	if result.Verdict == analysis.Winnable {
		line, wins := plan.Spell(p, x.steps(root), make([]klondike.Action, 0, 256))
		if !wins {
			return Result{States: x.work}
		}
		result.Line = line
	}
	return result
}
