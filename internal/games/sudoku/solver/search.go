package solver

import "mulligan/internal/games/sudoku"

// The guesses allowed to the first attempt, several times what the hardest puzzles need,
// and to the first careful one.
const (
	quickGuesses   = 2048
	carefulGuesses = 64
)

// search is a depth-first search, which stops at the second solution.
type search struct {
	vector   bool // whether to narrow with vector instructions
	careful  bool
	guesses  int // made so far, in all attempts
	limit    int // the last guess of this attempt
	blame    blame
	count    Count
	solution sudoku.Grid
}

func (s *search) run(puzzle *sudoku.Grid) {
	var b board
	b.load(puzzle)
	if !s.careful && s.attempt(&b, quickGuesses) {
		return
	}
	// Starting again takes back the early guesses, made before anything was blamed.
	s.careful = true
	for guesses := carefulGuesses; !s.attempt(&b, guesses); {
		guesses *= 2
	}
}

// attempt reports whether so many guesses were enough to count the solutions.
func (s *search) attempt(b *board, guesses int) bool {
	s.count, s.limit = None, s.guesses+guesses
	s.explore(b)
	return s.guesses <= s.limit
}

func (s *search) stopped() bool { return s.count == Multiple || s.guesses > s.limit }

// explore counts the solutions of from, which it leaves as it is. It reports whether
// from was a dead end, refuted without a guess.
func (s *search) explore(from *board) (deadEnd bool) {
	var b board
	var cells census
	if !s.narrow(from, &b, &cells) {
		return true
	}
	for cells.open[0]|cells.open[1]|cells.open[2] != 0 {
		s.guesses++
		if s.stopped() {
			return false
		}
		at := s.choose(&b, &cells)
		digits := b.candidates(at)
		b.flip(at, digits&(digits-1)) // leaves the lowest digit alone
		if s.explore(&b) {
			s.blame[at]++
		}
		if s.stopped() {
			return false
		}
		b.flip(at, digits) // leaves all but the lowest
		if !s.narrow(&b, &b, &cells) {
			s.blame[at]++
			return false
		}
	}
	s.count++
	if s.count == Unique {
		b.store(&s.solution)
	}
	return false
}

// narrow copies from to to, less the candidates that logic excludes, and takes its census.
// It reports false, with both left unfinished, if it finds that there is no solution.
func (s *search) narrow(from, to *board, cells *census) bool {
	return s.sweep(from, to, cells) && (!s.careful || to.removeSubsets(&s.blame) && s.sweep(to, to, cells))
}

// sweep is narrow by the four rules alone.
func (s *search) sweep(from, to *board, cells *census) bool {
	// Calling through a func value instead would move every board to the heap.
	if s.vector {
		return sweepVector(from, to, cells)
	}
	return sweepPortable(from, to, cells)
}

// choose picks the open cell to guess in.
func (s *search) choose(b *board, cells *census) spot {
	if at, ok := cells.bestPair(); ok && !s.careful {
		return at
	}
	return s.blame.worst(b, cells)
}
