package coach

import "mulligan/internal/games/sudoku"

// findKites finds conjugate pairs on a row and a column that each have one end in the same box.
func findKites(s *search) {
	for d := range sudoku.AllDigits.All() {
		columns := s.conjugates(d, s.ofKind[sudoku.Column])
		for _, p := range s.conjugates(d, s.ofKind[sudoku.Row]) {
			box := s.houseOf(p.near, sudoku.Box)
			for _, q := range columns {
				if p.near != q.near && s.cellsOf(box).Has(q.near) && !s.cellsOf(box).Has(p.far) && !s.cellsOf(box).Has(q.far) {
					s.add(s.joinedPairs(d, p, q, box))
				}
			}
		}
	}
}
