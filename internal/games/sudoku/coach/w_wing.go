package coach

import "mulligan/internal/games/sudoku"

// findWWings finds two cells with only x and z that each see one end of a conjugate pair
// on x. They cannot both be x, so one is z. Houses has the pair's house.
func findWWings(s *search) {
	bivalue := s.withCandidates(2)
	for x := range sudoku.AllDigits.All() {
		for _, pair := range s.conjugates(x, s.layout.Houses()) {
			wings := bivalue.And(s.places[x]).AndNot(s.cellsOf(pair.house))
			for left := range wings.And(s.peers(pair.near)).All() {
				for right := range wings.And(s.peers(pair.far)).AndNot(s.peers(left)).All() {
					if left >= right || s.Candidates(left) != s.Candidates(right) {
						continue
					}
					z := (s.Candidates(left) &^ x.Set()).First()
					nodes := []Candidate{{left, z}, {left, x}, {pair.near, x}, {pair.far, x}, {right, x}, {right, z}}
					step := s.chainStep(nodes, []Choice{digitOf(left), placeOf(x, pair.house), digitOf(right)})
					step.Houses = []sudoku.House{pair.house}
					s.add(step)
				}
			}
		}
	}
}
