package coach

import "mulligan/internal/games/sudoku"

// findPointing finds a digit whose places in a box lie on one line, and removes it from the rest of the line.
func findPointing(s *search) {
	for _, kind := range lineKinds {
		findLocked(s, sudoku.Box, kind)
	}
}

// findClaiming finds a digit whose places on a line lie in one box, and removes it from the rest of the box.
func findClaiming(s *search) {
	for _, kind := range lineKinds {
		findLocked(s, kind, sudoku.Box)
	}
}

func findLocked(s *search, baseKind, coverKind sudoku.HouseKind) {
	for index := range 9 {
		base := baseKind.House(index)
		for d := range sudoku.AllDigits.All() {
			cells := s.placesIn(d, base)
			if cells.Len() < 2 {
				continue
			}
			if cover := houseOf(cells.First(), coverKind); within(cells, cover) && s.placesIn(d, cover) != cells {
				s.add(Step{
					Digits: d.Set(), Houses: []sudoku.House{base}, Cover: []sudoku.House{cover}, Cells: cells,
					Keys: s.open(cells, d.Set()), Remove: s.open(cover.Cells().AndNot(cells), d.Set()),
					basis: placesOf(d.Set(), base),
				})
			}
		}
	}
}
