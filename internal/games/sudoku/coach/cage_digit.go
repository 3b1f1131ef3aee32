package coach

import "mulligan/internal/games/sudoku"

// findCageDigits finds a digit that is in every combination left to a cage, and removes it
// from the cells that see all of its places there. Those places are the Keys.
func findCageDigits(s *search) {
	for _, cage := range s.layout.Cages() {
		sum := s.remainder(cage)
		if cage.Sum == 0 || sum.Cells.Len() < 2 {
			continue
		}
		_, sum.Combinations = s.fillings(sum)
		if sum.Combinations == nil {
			continue
		}
		needed := sudoku.AllDigits
		for _, digits := range sum.Combinations {
			needed &= digits
		}
		for d := range needed.All() {
			places := s.places[d].And(sum.Cells)
			if remove := s.seeing(places, d); remove != nil {
				step := cageStep(cage, sum)
				step.Digits, step.Keys, step.Remove = d.Set(), s.open(places, d.Set()), remove
				step.size, step.basis = 5*(len(sum.Combinations)-1), digitsOf(sum.Cells)
				s.add(step)
			}
		}
	}
}
