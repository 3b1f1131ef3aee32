package coach

import "mulligan/internal/games/sudoku"

// findRemotePairs finds a path of cells that have only the same two digits, each seeing the next.
// The digits alternate, so the ends of a path of four, six or eight cells hold one each.
// Keys are one way to fill the path and Others the other; Links follow the path.
func findRemotePairs(s *search) {
	bivalue := s.withCandidates(2)
	for start := range bivalue.All() {
		digits := s.Candidates(start)
		unvisited := bivalue.And(s.places[digits.First()]).And(s.places[lastOf(digits)]).Without(start)
		if unvisited.Len() < 3 {
			continue
		}
		for paths := [][]sudoku.Cell{{start}}; len(paths) > 0; paths = paths[1:] {
			path := paths[0]
			end := path[len(path)-1]
			if len(path) >= 4 && len(path)%2 == 0 && start < end {
				s.add(s.remotePairStep(path, digits))
			}
			for next := range unvisited.And(s.peers(end)).All() {
				paths, unvisited = append(paths, append(path[:len(path):len(path)], next)), unvisited.Without(next)
			}
		}
	}
}

func lastOf(digits sudoku.DigitSet) sudoku.Digit { return sudoku.Digit(slots(digits).last() + 1) }

func (b *Board) remotePairStep(path []sudoku.Cell, digits sudoku.DigitSet) Step {
	step := Step{Digits: digits, Remove: b.open(b.peers(path[0]).And(b.peers(path[len(path)-1])), digits), size: len(path) - 4}
	x, y := digits.First(), lastOf(digits)
	for i, c := range path {
		step.Cells, step.Keys, step.Others = step.Cells.With(c), append(step.Keys, Candidate{c, x}), append(step.Others, Candidate{c, y})
		if i > 0 {
			step.Links = append(step.Links, Link{From: Candidate{path[i-1], y}, To: Candidate{c, y}})
		}
		x, y = y, x
	}
	step.basis = digitsOf(step.Cells)
	return step
}
