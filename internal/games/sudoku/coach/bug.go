package coach

import "mulligan/internal/games/sudoku"

// findBUG finds the one candidate without which every open choice would have exactly two
// options. Such a board, a "bivalue universal grave", has no solution or several: taking
// the other option everywhere turns one into another. So that candidate is true.
func findBUG(s *search) {
	odd := s.withCandidates(3)
	if odd.Len() != 1 {
		return
	}
	for _, extra := range s.open(odd, sudoku.AllDigits) {
		without := *s.Board
		without.Eliminate(extra)
		if without.isGrave() {
			s.add(Step{
				Digits: extra.Digit.Set(), Cells: odd, Keys: []Candidate{extra}, Others: without.open(odd, sudoku.AllDigits),
				Place: []Candidate{extra}, basis: digitsOf(s.withCandidates(2).Or(odd)),
			})
		}
	}
}

func (b *Board) isGrave() bool {
	for _, options := range b.options {
		if options != 0 && options.len() != 2 {
			return false
		}
	}
	return true
}
