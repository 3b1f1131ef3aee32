package coach

import "mulligan/internal/games/sudoku"

// findHiddenRectangles finds a unique rectangle with a corner that has only x and z, where x has no place
// outside the rectangle in the opposite corner's row and column. A z in that corner would force
// x into its neighbours and z into the first corner: a pattern whose digits could swap.
//
// Parts are the first corner and the opposite one, whose row and column are in Cover. Keys are x, and Others z.
func findHiddenRectangles(s *search) {
	for first := range s.withCandidates(2).All() {
		digits := s.Candidates(first)
		both := s.places[digits.First()].And(s.places[lastOf(digits)])
		for opposite := range both.All() {
			inRow, inColumn := otherCorners(first, opposite)
			if !both.Has(inRow) || !both.Has(inColumn) || !s.inTwoBoxes(first, opposite) {
				continue
			}
			corners := first.Set().With(inRow).With(inColumn).With(opposite)
			lines := []sudoku.House{s.houseOf(opposite, sudoku.Row), s.houseOf(opposite, sudoku.Column)}
			for x := range digits.All() {
				if z := digits &^ x.Set(); s.places[x].And(s.union(lines)).Len() == 3 {
					s.add(Step{
						Digits: digits, Cover: lines, Cells: corners, Parts: []sudoku.CellSet{first.Set(), opposite.Set()},
						Keys: s.open(corners, x.Set()), Others: s.open(corners.Without(opposite), z), Remove: s.open(opposite.Set(), z),
						Links: []Link{{Candidate{opposite, x}, Candidate{inRow, x}, true}, {Candidate{opposite, x}, Candidate{inColumn, x}, true}},
						basis: append(placesOf(x.Set(), lines...), digitOf(first)),
					})
				}
			}
		}
	}
}
