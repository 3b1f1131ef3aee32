package coach

import "mulligan/internal/sudoku"

// wing is a pivot that sees two pincers, one with only x and z, the other with only y and z.
type wing struct {
	pivot, left, right sudoku.Cell
	x, y, z            sudoku.Digit
}

// eachWing visits the wings whose pivot has x and y (two candidates), or z as well (three).
func (b *Board) eachWing(pivotCandidates int, visit func(wing)) {
	bivalue := b.withCandidates(2)
	for pivot := range b.withCandidates(pivotCandidates).All() {
		pincers := bivalue.And(pivot.Peers())
		for left := range pincers.All() {
			for right := range pincers.All() {
				l, r := b.Candidates(left), b.Candidates(right)
				if z := l & r; left < right && z.Len() == 1 && b.Candidates(pivot)|z == l|r {
					visit(wing{pivot, left, right, (l &^ z).First(), (r &^ z).First(), z.First()})
				}
			}
		}
	}
}

// findXYWings finds a pivot that is x or y and so makes one of its pincers z.
// It is a chain of three cells, the pivot in the middle.
func findXYWings(s *search) {
	s.eachWing(2, func(w wing) {
		step := s.chainStep([]Candidate{{w.left, w.z}, {w.left, w.x}, {w.pivot, w.x}, {w.pivot, w.y}, {w.right, w.y}, {w.right, w.z}})
		step.basis = digitsOf(step.Cells)
		s.add(step)
	})
}
