package coach

import "mulligan/internal/games/sudoku"

// findAvoidableRectangles finds a unique rectangle with some corners already solved. None is a given, so if
// it ended with only two digits, they could still be swapped for a second solution of the puzzle.
// Parts are the solved corners and the open ones.
func findAvoidableRectangles(s *search) {
	solved := s.grid.Filled().AndNot(s.givens)
	for first := range solved.All() {
		x := s.grid[first]
		for opposite := range s.places[x].All() {
			if !s.inTwoBoxes(first, opposite) {
				continue
			}
			inRow, inColumn := otherCorners(first, opposite)
			if solved.Has(inRow) && solved.Has(inColumn) && s.grid[inRow] == s.grid[inColumn] {
				s.add(Step{
					Form: OneCorner, Digits: x.Set() | s.grid[inRow].Set(), Cells: first.Set().With(inRow).With(inColumn).With(opposite),
					Parts: []sudoku.CellSet{first.Set().With(inRow).With(inColumn), opposite.Set()}, Remove: []Candidate{{opposite, x}},
				})
			}
			for _, side := range [...][2]sudoku.Cell{{inRow, inColumn}, {inColumn, inRow}} {
				if solved.Has(side[0]) && first < side[0] {
					s.addAvoidableExtra(first, side[0], opposite, side[1])
				}
			}
		}
	}
}

// addAvoidableExtra is type 2: each open corner has the digit that would complete the pattern and the same extra one.
func (s *search) addAvoidableExtra(first, second, facingFirst, facingSecond sudoku.Cell) {
	x, y := s.grid[first].Set(), s.grid[second].Set()
	floor, roof, extra := first.Set().With(second), facingFirst.Set().With(facingSecond), s.Candidates(facingFirst)&^x
	if extra.Len() == 1 && s.Candidates(facingSecond) == y|extra {
		s.add(Step{
			Form: SameExtra, Digits: x | y, Cells: floor.Or(roof), Parts: []sudoku.CellSet{floor, roof},
			Keys: s.open(roof, x|y), Others: s.open(roof, extra), Remove: s.seeing(roof, extra.First()), size: 5, basis: digitsOf(roof),
		})
	}
}
