package coach

import "mulligan/internal/games/sudoku"

// findWWings finds two cells with only x and z that each see one end of a conjugate pair
// on x. They cannot both be x, so one is z. Houses has the pair's house.
func findWWings(s *search) {
	bivalue := s.withCandidates(2)
	for x := range sudoku.AllDigits.All() {
		for _, pair := range s.conjugates(x, sudoku.Row, sudoku.Column, sudoku.Box) {
			wings := bivalue.And(s.places[x]).AndNot(pair.house.Cells())
			for left := range wings.And(pair.near.Peers()).All() {
				for right := range wings.And(pair.far.Peers()).AndNot(left.Peers()).All() {
					if left >= right || s.Candidates(left) != s.Candidates(right) {
						continue
					}
					z := (s.Candidates(left) &^ x.Set()).First()
					step := s.chainStep([]Candidate{{left, z}, {left, x}, {pair.near, x}, {pair.far, x}, {right, x}, {right, z}})
					step.Houses = []sudoku.House{pair.house}
					step.basis = []Choice{digitOf(left), placeOf(x, pair.house), digitOf(right)}
					s.add(step)
				}
			}
		}
	}
}
