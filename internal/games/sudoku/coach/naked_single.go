package coach

import "mulligan/internal/games/sudoku"

// findNakedSingles finds a cell with one candidate left. Houses has its box, and Cover its row and column.
func findNakedSingles(s *search) {
	for c := range s.withCandidates(1).All() {
		if !s.wants(0) {
			return
		}
		houses, single := c.Houses(), s.open(c.Set(), sudoku.AllDigits)
		step := Step{
			Digits: s.Candidates(c), Houses: houses[sudoku.Box:], Cover: houses[:sudoku.Box], Cells: c.Set(), Keys: single, Place: single,
			basis: digitsOf(c.Set()),
		}
		accounted := step.Digits
		for peer := range c.Peers().All() {
			accounted |= s.grid[peer].Set()
		}
		if accounted != sudoku.AllDigits {
			step.Form = Narrowed
		}
		s.add(step)
	}
}
