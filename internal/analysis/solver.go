package analysis

import (
	"time"

	"mulligan/internal/search"
)

// Request is a question for a game's solver, about a position P whose actions are A.
type Request[P, A any] struct {
	Position P
	Budget   time.Duration
	ForHint  bool // the line must be fit to follow
	Known    []A  // a line that is known to win, which saves the search
}

// Answer is a verdict and, if that is Winnable, a line that wins.
type Answer[A any] struct {
	Verdict Verdict
	Line    []A
}

// Solver is what a Cache needs of a game.
type Solver[P comparable, A any] struct {
	Solve search.Func[Request[P, A], Answer[A]]
	// Apply plays an action of a line in place.
	Apply func(*P, A) error
	// Essence is a position less whatever cannot change how it is won, such as its score.
	Essence func(P) P
}

// plan is a winning line, looked up by any position along it.
type plan[P comparable, A any] struct {
	rest    map[P][]A
	forHint bool
}

func (s Solver[P, A]) plan(p P, line []A, forHint bool) plan[P, A] {
	rest := make(map[P][]A, len(line))
	for i, action := range line {
		rest[s.Essence(p)] = line[i:] // a later visit replaces an earlier one, which cuts out any loop
		if err := s.Apply(&p, action); err != nil {
			return plan[P, A]{}
		}
	}
	return plan[P, A]{rest, forHint}
}
