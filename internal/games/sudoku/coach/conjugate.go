package coach

import "mulligan/internal/games/sudoku"

// conjugate is the only two places of a digit in a house: if near is not the digit, far is.
type conjugate struct {
	house     sudoku.House
	near, far sudoku.Cell
}

// conjugates lists the digit's pairs in houses of the given kinds, each both ways round.
func (b *Board) conjugates(d sudoku.Digit, kinds ...sudoku.HouseKind) []conjugate {
	var pairs []conjugate
	for _, kind := range kinds {
		for index := range 9 {
			h := kind.House(index)
			if places := b.options[placeOf(d, h)]; places.len() == 2 {
				first, last := houseCells[h][places.first()], houseCells[h][places.last()]
				pairs = append(pairs, conjugate{h, first, last}, conjugate{h, last, first})
			}
		}
	}
	return pairs
}

// joinedPairs is the step for two conjugate pairs whose near ends share the joint:
// at most one near end is the digit, so at least one far end is.
func (b *Board) joinedPairs(d sudoku.Digit, p, q conjugate, joint sudoku.House) Step {
	step := b.chainStep([]Candidate{{p.far, d}, {p.near, d}, {q.near, d}, {q.far, d}})
	step.Houses, step.Cover = []sudoku.House{p.house, q.house}, []sudoku.House{joint}
	step.basis = placesOf(d.Set(), p.house, q.house)
	return step
}
