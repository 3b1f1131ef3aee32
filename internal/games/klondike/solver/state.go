package solver

import (
	"math/bits"
	"mulligan/internal/games/klondike/packed"
)

type (
	set  = packed.Set
	card = packed.Card
)

// state is a position without what does not matter.
type state struct {
	packed.Table
	talon   uint32 // the places of layout.row that still hold their card
	dug     uint16 // how many dealt cards have left each column, as one number
	cursor  uint8  // the size of the waste; see layout.turnTo
	redeals uint8  // the turn-overs left, or endless
}

// endless stands for turn-overs that cannot run out. Each card of the talon takes one at most.
const endless = 24

// A key is the talon under one number, whose digits are the dealt cards, the foundations, the
// cursor and the turn-overs. The count of turn-overs starts at 1, so no key is 0.
const (
	dugUnit     = 1 << 24
	heightsUnit = dugUnit * 8 * 7 * 6 * 5 * 4 * 3 * 2
	cursorUnit  = heightsUnit * packed.AllHeights
	redealUnit  = cursorUnit * 25
)

// key tells the states of a layout apart exactly.
func (s *state) key() uint64 {
	return s.dealtKey() + uint64(s.Home.Heights())*heightsUnit + uint64(s.redeals+1)*redealUnit
}

// relaxedKey does the same for the relaxed games, whose states have no foundations and no limit on passes.
func (s *state) relaxedKey(front int) uint64 {
	return s.dealtKey() + uint64(front)*heightsUnit + (endless+2)*redealUnit
}

func (s *state) dealtKey() uint64 {
	return uint64(s.talon) + uint64(s.dug)*dugUnit + uint64(s.cursor)*cursorUnit
}

// won reports whether only runs on kings are left, which always play out.
func (s *state) won() bool { return s.Anchors == 0 && s.talon == 0 }

// move takes a card from the talon, or an anchor from its place, for good.
type move struct {
	home   set // the foundations that the move starts from
	card   card
	toHome bool
	merit  int32
}

// after is the state that m leads to.
func (l *layout) after(s state, m move) state {
	s.Home = m.home
	if m.toHome {
		s.Home |= m.card.Set()
	}
	return l.lift(s, m.card)
}

// lift takes an anchor or a card of the talon from its place.
func (l *layout) lift(s state, c card) state {
	if s.Anchors&c.Set() != 0 {
		return l.uncover(s, c)
	}
	place := uint32(1) << l.place[c&63]
	s.Out |= c.Set()
	before := bits.OnesCount32(s.talon & (place - 1))
	if s.redeals != endless && !l.showsThisPass(&s, before) {
		s.redeals--
	}
	s.talon &^= place
	l.turnTo(&s, before)
	return s
}

func (l *layout) uncover(s state, anchor card) state {
	turned := l.under[anchor&63]
	s.Out |= turned
	s.Anchors ^= anchor.Set() | turned&^(l.floor&packed.Kings)
	s.dug += l.weight[anchor&63]
	return s
}
