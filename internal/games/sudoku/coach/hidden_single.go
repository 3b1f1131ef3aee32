package coach

import "mulligan/internal/games/sudoku"

// A hidden single is easiest to see in a full house, then in a box, then along a line.
const (
	lastCellSize = 0
	inBoxSize    = 20
	inLineSize   = 50
)

// findHiddenSingles finds a digit with one place left in a house. Cells has that
// place and the filled cells whose digit shuts out the others.
func findHiddenSingles(s *search) {
	for _, h := range s.boxesFirst {
		var empty, singles slots
		for digit, places := range s.options[placeOf(1, h):][:9] {
			empty |= places
			if places.len() == 1 {
				singles |= 1 << digit
			}
		}
		size := inLineSize
		if h.Kind() == sudoku.Box {
			size = inBoxSize
		}
		if empty.len() == 1 {
			size = lastCellSize
		}
		for d := range sudoku.DigitSet(singles).All() {
			if s.wants(size) {
				s.add(s.hiddenSingle(d, h, size))
			}
		}
		if size == lastCellSize && !s.wants(size) {
			return // nothing is simpler
		}
	}
}

func (b *Board) hiddenSingle(d sudoku.Digit, h sudoku.House, size int) Step {
	cell := b.placesIn(d, h).First()
	var others sudoku.CellSet
	for _, c := range b.members[h] {
		if c != cell && b.grid[c] == sudoku.Empty {
			others = others.With(c)
		}
	}
	blockers, enough := b.blockers(d, others)
	single := []Candidate{{cell, d}}
	step := Step{
		Digits: d.Set(), Houses: []sudoku.House{h}, Cells: blockers.With(cell), Keys: single, Place: single,
		size: size, basis: placesOf(d.Set(), h),
	}
	if others.IsEmpty() {
		step.Form = LastCell
	} else if !enough {
		step.Form = Narrowed
	}
	return step
}

// blockers picks few cells holding d that see the targets, and reports whether they see them all.
func (b *Board) blockers(d sudoku.Digit, targets sudoku.CellSet) (blockers sudoku.CellSet, enough bool) {
	for !targets.IsEmpty() {
		best, most := sudoku.Cell(0), 0
		for c := range sudoku.Cells {
			if b.grid[c] == d && b.peers(c).And(targets).Len() > most {
				best, most = c, b.peers(c).And(targets).Len()
			}
		}
		if most == 0 {
			return blockers, false
		}
		blockers, targets = blockers.With(best), targets.AndNot(b.peers(best))
	}
	return blockers, true
}
