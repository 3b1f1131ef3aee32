package coach

import "mulligan/internal/games/sudoku"

// wing is a pivot that sees two pincers, one with only x and z, the other with only y and z.
type wing struct {
	pivot, left, right sudoku.Cell
	x, y, z            sudoku.Digit
}

// eachWing visits the wings whose pivot has x and y (two candidates), or z as well (three).
func (b *Board) eachWing(pivotCandidates int, visit func(wing)) {
	bivalue := b.withCandidates(2)
	for pivot := range b.withCandidates(pivotCandidates).All() {
		pincers := bivalue.And(b.peers(pivot))
		for left := range pincers.All() {
			for right := range pincers.All() {
				l, r := b.Candidates(left), b.Candidates(right)
				if z := l & r; left < right && z.Len() == 1 && b.Candidates(pivot)|z == l|r {
					visit(wing{pivot, left, right, (l &^ z).First(), (r &^ z).First(), z.First()})
				}
			}
		}
	}
}

// wingStep removes z from the cells that see all of the wing's z, which are its Keys.
// Each link runs from the pivot to a pincer, as the argument does.
func (b *Board) wingStep(w wing) Step {
	cells, digits := w.pivot.Set().With(w.left).With(w.right), w.x.Set()|w.y.Set()
	holders := cells
	if !b.Candidates(w.pivot).Has(w.z) {
		holders = cells.Without(w.pivot)
	}
	return Step{
		Digits: digits | w.z.Set(), Cells: cells, Keys: b.open(cells, w.z.Set()), Others: b.open(cells, digits),
		Links: []Link{
			{From: Candidate{w.pivot, w.x}, To: Candidate{w.left, w.x}},
			{From: Candidate{w.pivot, w.y}, To: Candidate{w.right, w.y}},
		},
		Remove: b.seeing(holders, w.z), basis: digitsOf(cells),
	}
}

// findXYWings finds a pivot that is x or y and so makes one of its pincers z.
func findXYWings(s *search) { s.eachWing(2, func(w wing) { s.add(s.wingStep(w)) }) }
