package solver

import "mulligan/internal/sudoku"

// usualPatience is more guesses than all but a very few real puzzles need.
const usualPatience = 256

// search is one depth-first search, which stops at the second solution.
type search struct {
	vector   bool // whether to narrow with vector instructions
	patience int  // guesses before the search turns careful
	guesses  int
	blame    blame
	count    Count
	solution sudoku.Grid
}

func (s *search) run(puzzle *sudoku.Grid) {
	var b board
	b.load(puzzle)
	s.explore(&b)
}

// explore counts the solutions of from, which it leaves as it is. It reports whether
// from was a dead end, refuted without a guess.
func (s *search) explore(from *board) (deadEnd bool) {
	var b board
	var cells census
	if !s.narrow(from, &b, &cells) {
		return true
	}
	for cells.open[0]|cells.open[1]|cells.open[2] != 0 {
		at := s.choose(&b, &cells)
		digits := b.candidates(at)
		b.flip(at, digits&(digits-1)) // leaves the lowest digit alone
		if s.explore(&b) {
			s.blame[at]++
		}
		if s.count == Multiple {
			return false
		}
		b.flip(at, digits) // leaves all but the lowest
		if !s.narrow(&b, &b, &cells) {
			s.blame[at]++
			return false
		}
	}
	if s.count++; s.count == Unique {
		b.store(&s.solution)
	}
	return false
}

func (s *search) careful() bool { return s.guesses >= s.patience }

// narrow copies from to to, less the candidates that the rules exclude, and takes its census.
// It reports false, with both left unfinished, if it finds that there is no solution.
func (s *search) narrow(from, to *board, cells *census) (alive bool) {
	// Calling through a func value instead would move every board to the heap.
	if s.vector {
		alive = narrowVector(from, to, cells)
	} else {
		alive = narrowPortable(from, to, cells)
	}
	return alive && (!s.careful() || to.seatsEveryHouse(&s.blame))
}

// choose picks the open cell to guess in.
func (s *search) choose(b *board, cells *census) spot {
	s.guesses++
	if at, ok := cells.bestPair(); ok && !s.careful() {
		return at
	}
	return s.blame.worst(b, cells)
}
