package coach

import "mulligan/internal/games/sudoku"

// net is the shape of a fish: a digit, base lines of one kind and as many cover lines across them.
type net struct {
	digit       sudoku.Digit
	kind        sudoku.HouseKind
	base, cover slots
}

// fish finds size lines on which a digit's places fall in only size crossing lines.
// The first lines supply the digit to all of the second, which lose it elsewhere.
// Two lines make an X-wing, three a swordfish and four a jellyfish.
func fish(size int) func(*search) {
	return func(s *search) {
		s.eachFishBase(size, size, func(n net) {
			if n.cover.len() == size {
				s.add(s.fishStep(n, sudoku.CellSet{}))
			}
		})
	}
}

// eachFishBase visits the sets of size lines on which a digit reaches at most room crossing lines.
func (s *search) eachFishBase(size, room int, visit func(net)) {
	for d := range sudoku.AllDigits.All() {
		for _, kind := range lineKinds {
			var lines [9]slots
			for i := range lines {
				if places := s.options[placeOf(d, kind.House(i))]; places.len() > 1 {
					lines[i] = places
				}
			}
			confined(lines[:], size, room, func(base, reached slots) { visit(net{d, kind, base, reached}) })
		}
	}
}

// netCells are those of the base lines and of the cover lines.
func (g *geometry) netCells(n net) (base, cover sudoku.CellSet) {
	return g.span(n.base, n.kind), g.span(n.cover, across(n.kind))
}

// fishStep has the body in Keys and the fins in Others. With fins, only cells that see them all lose the digit.
func (b *Board) fishStep(n net, fins sudoku.CellSet) Step {
	base, cover := b.netCells(n)
	victims := cover.AndNot(base).And(b.places[n.digit])
	if !fins.IsEmpty() {
		victims = victims.And(b.seeingAll(fins))
	}
	if victims.IsEmpty() {
		return Step{}
	}
	digits, houses := n.digit.Set(), n.base.houses(n.kind)
	return Step{
		Digits: digits, Houses: houses, Cover: n.cover.houses(across(n.kind)), Cells: base.And(b.places[n.digit]),
		Keys: b.open(base.And(cover), digits), Others: b.open(fins, digits), Remove: b.open(victims, digits),
		basis: placesOf(digits, houses...),
	}
}
