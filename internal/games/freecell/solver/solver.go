package solver

import (
	"cmp"
	"context"
	"math"

	"mulligan/internal/analysis"
	"mulligan/internal/games/freecell"
)

const (
	defaultMemory = 256 << 20
	keptMemory    = 8 << 20 // the most that a Solver holds on to between searches
)

// Limits bound each search.
type Limits struct {
	States int64 // counted work, the same on every machine, a few million a second; 0 for no limit
	Memory int   // in bytes, 2 MiB at the least; 0 for 256 MiB
}

// Result is the outcome of a search.
type Result struct {
	Verdict analysis.Verdict
	Line    []freecell.Action // for Winnable: actions that win, checked by the rules
	States  int64             // the work done
}

// Solver searches one position at a time. Its answers do not depend on earlier questions.
type Solver struct {
	search search
}

// New returns a solver, which takes memory only as it needs it.
func New(limits Limits) *Solver {
	s := new(Solver)
	s.search.limit = cmp.Or(limits.States, math.MaxInt64)
	s.search.memory = cmp.Or(limits.Memory, defaultMemory)
	return s
}

// Solve decides p. The verdict is Unknown if ctx ends, a limit is reached or p does not hold each card once.
func (s *Solver) Solve(ctx context.Context, p freecell.Position) Result {
	return s.solve(ctx, p, freecell.CellCount)
}

// solve decides p for a player who never has more than so many cards in the free cells,
// even within the move of a run. Tests use fewer than four to get games small enough to check.
func (s *Solver) solve(ctx context.Context, p freecell.Position, cells int) Result {
	x := &s.search
	if !x.start(&p, cells) {
		return Result{}
	}
	defer x.release()
	verdict := analysis.Unknown
	for i := 0; verdict == analysis.Unknown && !x.over; i++ {
		verdict = x.run(ctx, schedule[i].weights, schedule[i].states)
	}
	if verdict != analysis.Winnable {
		return Result{Verdict: verdict, States: x.work}
	}
	line := x.line()
	if !freecell.Wins(p, line) {
		return Result{States: x.work}
	}
	return Result{verdict, line, x.work}
}

func (x *search) start(p *freecell.Position, cells int) (ok bool) {
	x.work, x.over, x.likeness = 0, false, allTwins
	x.root, ok = x.load(p, cells)
	return ok && cells <= freecell.CellCount && int(x.root.cells.count()) <= cells
}

func (x *search) release() {
	if x.bytes() > min(keptMemory, x.memory/2) {
		x.nodes, x.queue.entries, x.seen = paged[node]{}, paged[entry]{}, table{}
	}
}
