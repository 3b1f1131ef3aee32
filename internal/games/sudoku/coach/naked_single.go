package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// findNakedSingles finds a cell with one candidate left. Houses has its box, and Cover its other houses.
func findNakedSingles(s *search) {
	for c := range s.withCandidates(1).All() {
		if !s.wants(0) {
			return
		}
		houses, single := s.layout.HousesOf(c), s.open(c.Set(), sudoku.AllDigits)
		step := Step{
			Digits: s.Candidates(c), Houses: []sudoku.House{houses[sudoku.Box]}, Cover: slices.Delete(slices.Clone(houses), 2, 3), Cells: c.Set(), Keys: single, Place: single,
			basis: digitsOf(c.Set()),
		}
		accounted := step.Digits
		for peer := range s.peers(c).All() {
			accounted |= s.grid[peer].Set()
		}
		if accounted != s.layout.Digits() {
			step.Form = Narrowed
		}
		s.add(step)
	}
}
