package coach

import "mulligan/internal/games/sudoku"

// findSkyscrapers finds conjugate pairs on two parallel lines that have one end, and
// only one, on the same crossing line.
func findSkyscrapers(s *search) {
	for d := range sudoku.AllDigits.All() {
		for _, kind := range lineKinds {
			pairs := s.conjugates(d, s.ofKind[kind])
			for _, p := range pairs {
				ground, roof := s.houseOf(p.near, across(kind)), s.houseOf(p.far, across(kind))
				for _, q := range pairs {
					if p.house < q.house && s.cellsOf(ground).Has(q.near) && !s.cellsOf(roof).Has(q.far) {
						s.add(s.joinedPairs(d, p, q, ground))
					}
				}
			}
		}
	}
}
