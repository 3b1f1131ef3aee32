package coach

import "mulligan/internal/games/sudoku"

// findKites finds conjugate pairs on a row and a column that each have one end in the same box.
func findKites(s *search) {
	for d := range sudoku.AllDigits.All() {
		columns := s.conjugates(d, sudoku.Column)
		for _, p := range s.conjugates(d, sudoku.Row) {
			box := houseOf(p.near, sudoku.Box)
			for _, q := range columns {
				if p.near != q.near && box.Cells().Has(q.near) && !box.Cells().Has(p.far) && !box.Cells().Has(q.far) {
					s.add(s.joinedPairs(d, p, q, box))
				}
			}
		}
	}
}
