package solver

import (
	"math/bits"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/packed"
)

// turnTo gives s a waste of some size. With endless turn-overs the cursor is 0
// whenever drawing on reaches the same cards as starting a new pass does.
func (l *layout) turnTo(s *state, waste int) {
	size := bits.OnesCount32(s.talon)
	if int(s.redeals) >= size {
		s.redeals = endless
	}
	s.cursor = uint8(waste)
	if s.redeals == endless && (l.draw == klondike.DrawOne || waste%3 == 0 || waste == size) {
		s.cursor = 0
	}
}

// unlimited is s with no limit on passes, which only adds moves.
func (l *layout) unlimited(s state) state {
	s.redeals = endless
	l.turnTo(&s, int(s.cursor))
	return s
}

// sources says what drawing offers in s.
func (l *layout) sources(s *state) packed.Sources {
	from := packed.Sources{Floor: l.floor}
	switch {
	case s.redeals != endless:
		from.Reachable, from.Harmless = l.limitedReach(s)
	case l.draw == klondike.DrawOne: // the whole talon is in reach, and stays so whatever is taken
		from.Reachable, from.Harmless = l.stock&^s.Out, packed.Deck
	default:
		from.Reachable, from.Harmless = l.reachable(s.talon, s.cursor), l.skippable(s.talon, s.cursor)
	}
	return from
}

// limitedReach holds the cards that this pass or the next can show; a later pass shows no others.
// Drawing is never free, so only the top of the waste can be harmless: if taking it shifts no card in a pass.
func (l *layout) limitedReach(s *state) (reachable, harmless set) {
	ahead, step := s.talon, uint8(l.draw)
	if s.cursor != 0 {
		ahead = dropLowest(ahead, s.cursor-1)
		if l.draw == klondike.DrawOne || ahead&(ahead-1) == 0 {
			harmless = l.row[bits.TrailingZeros32(ahead)&31].Set()
		}
	} else {
		ahead = dropLowest(ahead, step-1)
	}
	reachable = l.last(s.talon) | l.every(ahead, step)
	if safe := reachable & s.Home.Next() & s.Home.Safe(); safe != 0 && l.draw == klondike.DrawOne {
		// Such a card is harmless when it shows, so there is no reason to draw past it.
		return l.every(ahead&(2<<l.place[safe.First()]-1), step), harmless
	}
	if s.redeals > 0 {
		reachable |= l.every(dropLowest(s.talon, step-1), step)
	}
	return reachable, harmless
}

// showsThisPass reports whether the card with some others before it comes to the top without a turn-over.
func (l *layout) showsThisPass(s *state, before int) bool {
	ahead := before + 1 - int(s.cursor)
	return ahead >= 0 && (ahead%int(l.draw) == 0 || before+1 == bits.OnesCount32(s.talon))
}

func (l *layout) every(places uint32, step uint8) (cards set) {
	for ; places != 0; places = dropLowest(places, step) {
		cards |= l.row[bits.TrailingZeros32(places)&31].Set()
	}
	return cards
}

// reachable holds the cards of a talon that drawing three at a time can bring to the top of the waste.
func (l *layout) reachable(talon uint32, cursor uint8) set {
	cards := l.last(talon) | l.everyThird(dropLowest(talon, 2))
	if cursor != 0 {
		cards |= l.everyThird(dropLowest(talon, cursor-1))
	}
	return cards
}

// skippable holds the card, if any, that can be taken from such a talon with no other going out
// of reach. That is the last, which shifts none, unless drawing to it gives up the rest of a pass.
func (l *layout) skippable(talon uint32, cursor uint8) set {
	if cursor != 0 {
		return 0
	}
	return l.last(talon)
}

func (l *layout) last(talon uint32) set {
	if talon == 0 {
		return 0
	}
	return l.row[bits.Len32(talon)-1].Set()
}

func (l *layout) everyThird(places uint32) (cards set) {
	for places != 0 {
		cards |= l.row[bits.TrailingZeros32(places)&31].Set()
		places &= places - 1
		places &= places - 1
		places &= places - 1
	}
	return cards
}

func dropLowest(places uint32, count uint8) uint32 {
	for range count {
		places &= places - 1
	}
	return places
}
