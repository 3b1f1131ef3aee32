package solver

import (
	"math/bits"

	"mulligan/internal/games/klondike"
)

// cursorAt is state.cursor for a waste of some size: 0 whenever drawing on reaches
// the same cards as starting a new pass does.
func (l *layout) cursorAt(talon uint32, waste int) uint8 {
	if l.draw == klondike.DrawOne || waste%3 == 0 || waste == bits.OnesCount32(talon) {
		return 0
	}
	return uint8(waste)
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
	return l.row[bits.Len32(talon)-1].set()
}

func (l *layout) everyThird(places uint32) (cards set) {
	for places != 0 {
		cards |= l.row[bits.TrailingZeros32(places)&31].set()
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
