package coach

import "mulligan/internal/games/sudoku"

// Clue is all that the first stage of a hint gives away: a region or a digit, never the pattern's cells.
type Clue struct {
	Houses []sudoku.House
	Digit  sudoku.Digit // Empty if the clue is a region
}

// Clue says where to start looking for the step.
func (s *Step) Clue() Clue {
	start := s.Cells.First()
	switch s.Technique {
	case BUG:
		return Clue{}
	case XWing, Swordfish, Jellyfish, FinnedFish, FrankenFish, Skyscraper, TwoStringKite, EmptyRectangle, SimpleColouring, MultiColouring, XChain:
		return Clue{Digit: s.Digits.First()}
	case HiddenSingle, NakedSingle, Pointing, Claiming, CommonPeers, NakedPair, NakedTriple, NakedQuad, HiddenPair, HiddenTriple, HiddenQuad,
		SueDeCoq, RuleOf45, InniesOuties, LawOfLeftovers:
		return Clue{Houses: s.Houses}
	case ForcingChain:
		start = s.Branch.Assume.Cell
	default:
		if len(s.Links) > 0 {
			start = s.Links[0].From.Cell
		}
	}
	return Clue{Houses: []sudoku.House{s.Layout.BoxOf(start)}}
}
