package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// findFrankenFish finds fish of up to four houses, finned or not, in which boxes stand in for some lines.
// The fields are those of a finned fish. A place that lies in two base houses is a fin too.
//
// It works back from a victim. If that were the digit, the base houses would have to place
// theirs in fewer houses than they are; the victim's own house completes the cover.
func findFrankenFish(s *search) {
	for d := range sudoku.AllDigits.All() {
		for victims := s.unplaceable(d); !victims.IsEmpty() && !s.cancelled(); {
			victim := victims.First()
			victims = victims.Without(victim)
			for _, kind := range lineKinds {
				f := franken{search: s, digit: d, kind: kind, victim: victim, rest: s.places[d].AndNot(s.peers(victim)).Without(victim)}
				f.chooseBase(slices.Concat(s.ofKind[kind], s.ofKind[sudoku.Box]), nil, sudoku.CellSet{})
			}
		}
	}
}

// unplaceable are the places of d that fit in no way of placing it in every row. Only those can be a fish's victims.
func (b *Board) unplaceable(d sudoku.Digit) sudoku.CellSet {
	rows := slices.DeleteFunc(slices.Clone(b.ofKind[sudoku.Row]), func(h sudoku.House) bool { return b.options[placeOf(d, h)] == 0 })
	unused := b.places[d]
	var complete func(rows []sudoku.House, open sudoku.CellSet) bool
	complete = func(rows []sudoku.House, open sudoku.CellSet) bool {
		if len(rows) == 0 {
			return true
		}
		for c := range open.And(b.cellsOf(rows[0])).All() {
			if complete(rows[1:], open.AndNot(b.peers(c))) {
				unused = unused.Without(c)
				return true
			}
		}
		return false
	}
	for c := range b.places[d].All() {
		if unused.Has(c) {
			complete(rows, b.places[d].AndNot(b.peers(c)))
		}
	}
	return unused
}

// franken is the search for the fish that remove one candidate, with base lines of one kind.
type franken struct {
	*search
	digit  sudoku.Digit
	kind   sudoku.HouseKind
	victim sudoku.Cell
	rest   sudoku.CellSet // the places that the victim would leave
}

func frankenSize(houses int) int { return 15 * (houses - 2) }

func (f *franken) chooseBase(unused, base []sudoku.House, places sudoku.CellSet) {
	if len(base) > 1 {
		f.chooseCover(base, nil, places)
	}
	if len(base) == 4 || !f.wants(frankenSize(len(base)+1)) {
		return
	}
	for i, h := range unused {
		if more := f.rest.And(f.cellsOf(h)); !more.IsEmpty() && more.And(places).IsEmpty() {
			f.chooseBase(unused[i+1:], append(base, h), places.Or(more))
		}
	}
}

func (f *franken) chooseCover(base, cover []sudoku.House, uncovered sudoku.CellSet) {
	isLast := len(cover) == len(base)-1
	if isLast != uncovered.IsEmpty() {
		return
	}
	next := f.victim
	if !isLast {
		next = uncovered.First()
	}
	for _, h := range [...]sudoku.House{f.houseOf(next, across(f.kind)), f.houseOf(next, sudoku.Box)} {
		switch {
		case slices.Contains(base, h) || slices.Contains(cover, h):
		case isLast:
			f.addFish(slices.Clone(base), slices.Sorted(slices.Values(append(cover, h))))
		default:
			f.chooseCover(base, append(cover, h), uncovered.AndNot(f.cellsOf(h)))
		}
	}
}

func (f *franken) addFish(base, cover []sudoku.House) {
	isBox := func(h sudoku.House) bool { return h.Kind() == sudoku.Box }
	var places, fins sudoku.CellSet
	for _, h := range base {
		fins = fins.Or(places.And(f.cellsOf(h)))
		places = places.Or(f.placesIn(f.digit, h))
	}
	fins = fins.Or(places.AndNot(f.union(cover)))
	body, victims := places.AndNot(fins), f.union(cover).AndNot(places)
	isIdle := func(h sudoku.House) bool { return body.And(f.cellsOf(h)).IsEmpty() }
	isSame := func(s Step) bool { return slices.Equal(s.Houses, base) && slices.Equal(s.Cover, cover) }
	if !slices.ContainsFunc(slices.Concat(base, cover), isBox) || slices.ContainsFunc(cover, isIdle) || slices.ContainsFunc(f.steps, isSame) {
		return
	}
	digits := f.digit.Set()
	step := Step{
		Digits: digits, Houses: base, Cover: cover, Cells: places, Keys: f.open(body, digits), Others: f.open(fins, digits),
		size: frankenSize(len(base)) + 2*fins.Len(), basis: placesOf(digits, base...),
	}
	if !fins.IsEmpty() {
		step.Form, victims = Finned, victims.And(f.seeingAll(fins))
	}
	step.Remove = f.open(victims, digits)
	f.add(step)
}
