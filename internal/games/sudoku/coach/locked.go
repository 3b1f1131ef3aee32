package coach

import "mulligan/internal/games/sudoku"

// findPointing finds a digit whose places in a box lie on one line, and removes it from the rest of the line.
func findPointing(s *search) {
	findLocked(s, sudoku.Box, sudoku.Row)
	findLocked(s, sudoku.Box, sudoku.Column)
	findLocked(s, sudoku.Box, sudoku.Diagonal)
}

// findClaiming finds a digit whose places on a line lie in one box, and removes it from the rest of the box.
func findClaiming(s *search) {
	findLocked(s, sudoku.Row, sudoku.Box)
	findLocked(s, sudoku.Column, sudoku.Box)
	findLocked(s, sudoku.Diagonal, sudoku.Box)
}

func findLocked(s *search, baseKind, coverKind sudoku.HouseKind) {
	if s.ofKind[coverKind] == nil {
		return
	}
	for _, base := range s.ofKind[baseKind] {
		for d := range sudoku.AllDigits.All() {
			cells := s.placesIn(d, base)
			if cells.Len() < 2 {
				continue
			}
			for _, cover := range s.layout.HousesOf(cells.First()) {
				if cover.Kind() != coverKind || !s.within(cells, cover) || s.placesIn(d, cover) == cells {
					continue
				}
				s.add(Step{
					Digits: d.Set(), Houses: []sudoku.House{base}, Cover: []sudoku.House{cover}, Cells: cells,
					Keys: s.open(cells, d.Set()), Remove: s.open(s.cellsOf(cover).AndNot(cells), d.Set()),
					basis: placesOf(d.Set(), base),
				})
			}
		}
	}
}
