package coach

import "mulligan/internal/games/sudoku"

// rectangle is four empty cells on two rows, two columns and two boxes that all allow the
// same two digits. Were it to end with only those, they could be swapped for a second solution.
type rectangle struct {
	digits sudoku.DigitSet
	floor  sudoku.CellSet // the corners with no other candidate
	roof   sudoku.CellSet // the rest
	extras sudoku.DigitSet
}

// findUniqueRectangles finds types 1 to 4. Keys are the two digits in the corners, Others
// the extras, and Parts the floor, the roof and, for type 3, the rest of the subset.
func findUniqueRectangles(s *search) {
	s.eachRectangle(func(r rectangle) {
		if r.roof.Len() == 1 {
			s.add(s.rectangleStep(r, OneCorner, 0, s.open(r.roof, r.digits)))
			return
		}
		if r.extras.Len() == 1 {
			s.add(s.rectangleStep(r, SameExtra, 5, s.seeing(r.roof, r.extras.First())))
		}
		for _, h := range s.housesHolding(r.roof) {
			s.addLockedCorners(r, h)
			s.addExtraSubsets(r, h)
		}
	})
}

// eachRectangle visits those with a whole side in the floor, and a roof.
func (b *Board) eachRectangle(visit func(rectangle)) {
	bivalue := b.withCandidates(2)
	for first := range bivalue.All() {
		digits := b.Candidates(first)
		both := b.places[digits.First()].And(b.places[lastOf(digits)])
		for opposite := range both.All() {
			if opposite.Row() == first.Row() || opposite.Column() == first.Column() {
				continue
			}
			inRow, inColumn := otherCorners(first, opposite)
			corners := first.Set().With(inRow).With(inColumn).With(opposite)
			r := rectangle{digits: digits, floor: corners.And(bivalue), roof: corners.AndNot(bivalue)}
			if !b.inTwoBoxes(first, opposite) || corners.And(both) != corners || r.floor.First() != first || r.roof.IsEmpty() ||
				!bivalue.Has(inRow) && !bivalue.Has(inColumn) {
				continue
			}
			for c := range r.roof.All() {
				r.extras |= b.Candidates(c) &^ digits
			}
			visit(r)
		}
	}
}

func (b *Board) rectangleStep(r rectangle, form Form, size int, remove []Candidate) Step {
	corners, counted := r.floor.Or(r.roof), r.floor
	if form == SameExtra || form == ExtraSubset {
		counted = corners
	}
	return Step{
		Form: form, Digits: r.digits, Cells: corners, Parts: []sudoku.CellSet{r.floor, r.roof},
		Keys: b.open(corners, r.digits), Others: b.open(r.roof, r.extras), Remove: remove,
		size: size, basis: digitsOf(counted),
	}
}

// addLockedCorners is type 4: the roof must hold one of the digits, so it may not hold the other.
func (s *search) addLockedCorners(r rectangle, h sudoku.House) {
	for d := range r.digits.All() {
		if s.placesIn(d, h) == r.roof {
			step := s.rectangleStep(r, LockedCorner, 10, s.open(r.roof, r.digits&^d.Set()))
			step.Cover, step.Others = []sudoku.House{h}, nil
			step.basis = append(step.basis, placeOf(d, h))
			s.add(step)
		}
	}
}

// addExtraSubsets is type 3: the roof holds an extra, so it counts as one cell of a naked subset.
func (s *search) addExtraSubsets(r rectangle, h sudoku.House) {
	if r.extras.Len() < 2 {
		return
	}
	sets := s.digitsByCell(h)
	for slot, c := range s.members[h] {
		if r.roof.Has(c) {
			sets[slot] = 0
		}
	}
	for partners := 1; partners <= 3; partners++ {
		confined(sets[:], partners, partners+1, func(picked, union slots) {
			cells, digits := s.cellsAt(picked, h), sudoku.DigitSet(union)|r.extras
			if digits.Len() != partners+1 {
				return
			}
			step := s.rectangleStep(r, ExtraSubset, 15+15*partners, s.open(s.cellsOf(h).AndNot(cells.Or(r.roof)), digits))
			step.Cover, step.Cells, step.Parts = []sudoku.House{h}, step.Cells.Or(cells), append(step.Parts, cells)
			step.Others, step.basis = append(step.Others, s.open(cells, digits)...), digitsOf(step.Cells)
			s.add(step)
		})
	}
}
