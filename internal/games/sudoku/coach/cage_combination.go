package coach

import "mulligan/internal/games/sudoku"

// findCageCombinations removes the candidates that take part in no way of making a cage's sum, and fills
// a cage's last cell. The form is Narrowed unless arithmetic alone leaves so few combinations. Sets has the cage.
func findCageCombinations(s *search) {
	for _, cage := range s.layout.Cages() {
		sum := s.remainder(cage)
		open := sum.Cells.Len()
		if cage.Sum == 0 || open == 0 || !s.wants(2*(open-1)) {
			continue
		}
		if open == 1 {
			step := cageStep(cage, sum)
			step.Form = LastCell
			s.add(s.placeTotal(step))
			continue
		}
		unfit, combinations := s.fillings(sum)
		if unfit == nil || combinations == nil {
			continue
		}
		sum.Combinations = combinations
		step := s.keepFit(cageStep(cage, sum), unfit)
		step.size = 2*(open-1) + 2*(len(combinations)-1)
		if step.Digits&DigitsAmong(unfit) != 0 || len(combinations) < waysToMake(sum.Total, open, s.layout.Digits()&^s.digitsIn(cage.Cells)) {
			step.Form, step.size = Narrowed, step.size+4
		}
		s.add(step)
	}
}

func cageStep(cage sudoku.Cage, sum Sum) Step {
	return Step{Cells: cage.Cells, Sets: []sudoku.CellSet{cage.Cells}, Sum: &sum}
}

// waysToMake counts the sets of count of the digits that add up to total.
func waysToMake(total, count int, digits sudoku.DigitSet) int {
	if count == 0 && total == 0 {
		return 1
	}
	if count == 0 || digits == 0 || int(digits.First()) > total {
		return 0
	}
	rest := digits & (digits - 1)
	return waysToMake(total-int(digits.First()), count-1, rest) + waysToMake(total, count, rest)
}

// digitsIn are the digits placed in the cells.
func (b *Board) digitsIn(cells sudoku.CellSet) sudoku.DigitSet {
	var digits sudoku.DigitSet
	for c := range cells.All() {
		digits |= b.grid[c].Set()
	}
	return digits
}
