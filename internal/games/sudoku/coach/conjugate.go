package coach

import "mulligan/internal/games/sudoku"

// conjugate is the only two places of a digit in a house: if near is not the digit, far is.
type conjugate struct {
	house     sudoku.House
	near, far sudoku.Cell
}

// conjugates lists the digit's pairs in the houses, each both ways round.
func (b *Board) conjugates(d sudoku.Digit, houses []sudoku.House) []conjugate {
	var pairs []conjugate
	for _, h := range houses {
		if places := b.options[placeOf(d, h)]; places.len() == 2 {
			first, last := b.members[h][places.first()], b.members[h][places.last()]
			pairs = append(pairs, conjugate{h, first, last}, conjugate{h, last, first})
		}
	}
	return pairs
}

// joinedPairs is the step for two conjugate pairs whose near ends share the joint:
// at most one near end is the digit, so at least one far end is.
func (b *Board) joinedPairs(d sudoku.Digit, p, q conjugate, joint sudoku.House) Step {
	step := b.chainStep([]Candidate{{p.far, d}, {p.near, d}, {q.near, d}, {q.far, d}}, placesOf(d.Set(), p.house, q.house))
	step.Houses, step.Cover = []sudoku.House{p.house, q.house}, []sudoku.House{joint}
	return step
}
