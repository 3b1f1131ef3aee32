package coach

import "mulligan/internal/games/sudoku"

// nakedSubsets finds size cells of a house that have only size digits between them.
// They use those digits up, so the rest of the house loses them.
func nakedSubsets(size int) func(*search) {
	return func(s *search) {
		for _, h := range s.boxesFirst {
			digitsByCell := s.digitsByCell(h)
			confined(digitsByCell[:], size, size, func(picked, union slots) {
				cells, digits := s.cellsAt(picked, h), sudoku.DigitSet(union)
				if remove := s.open(s.cellsOf(h).AndNot(cells), digits); remove != nil {
					s.add(Step{
						Digits: digits, Houses: []sudoku.House{h}, Cells: cells,
						Keys: s.open(cells, digits), Remove: remove, basis: digitsOf(cells),
					})
				}
			})
		}
	}
}
