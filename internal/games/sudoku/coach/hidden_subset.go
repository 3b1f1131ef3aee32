package coach

import "mulligan/internal/games/sudoku"

// hiddenSubsets finds size digits that have only size places in a house between them.
// They fill those cells, which lose every other digit.
func hiddenSubsets(size int) func(*search) {
	return func(s *search) {
		for _, h := range s.boxesFirst {
			confined(s.options[placeOf(1, h):][:9], size, size, func(picked, union slots) {
				cells, digits := s.cellsAt(union, h), sudoku.DigitSet(picked)
				if remove := s.open(cells, ^digits); remove != nil {
					s.add(Step{
						Digits: digits, Houses: []sudoku.House{h}, Cells: cells,
						Keys: s.open(cells, digits), Remove: remove, basis: placesOf(digits, h),
					})
				}
			})
		}
	}
}
