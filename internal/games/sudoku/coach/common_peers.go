package coach

import "mulligan/internal/games/sudoku"

// findCommonPeers finds a cell that sees every place of a digit in a house. On the classic board that
// is pointing or claiming; diagonals, regions and cages allow other shapes. Links run to the first victim.
func findCommonPeers(s *search) {
	for _, h := range s.boxesFirst {
		for d := range sudoku.AllDigits.All() {
			cells := s.placesIn(d, h)
			if cells.Len() < 2 || s.seeingAll(cells).And(s.places[d]).IsEmpty() {
				continue
			}
			step := Step{
				Digits: d.Set(), Houses: []sudoku.House{h}, Cells: cells, Keys: s.open(cells, d.Set()), Remove: s.seeing(cells, d),
				size: 5 * (cells.Len() - 2), basis: placesOf(d.Set(), h),
			}
			for _, key := range step.Keys {
				step.Links = append(step.Links, Link{From: key, To: step.Remove[0]})
			}
			s.add(step)
		}
	}
}
