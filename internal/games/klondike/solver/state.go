package solver

import (
	"math/bits"

	"mulligan/internal/games/klondike"
)

// state is a position without what does not matter: which column a run lies in, and which of
// two twins a card lies on. A run can hop between twins at will, so only counts matter.
type state struct {
	out     set    // the cards that are face up in columns, or home
	anchors set    // the face-up cards that still lie where they were dealt
	home    set    // the cards on the foundations
	talon   uint32 // the places of layout.row that still hold their card
	dug     uint16 // how many dealt cards have left each column, as one number
	cursor  uint8  // the size of the waste; see layout.cursorAt
}

// key tells the states of a layout apart exactly.
func (s *state) key() uint64 {
	return 1<<63 | s.dealtKey() | uint64(s.home.heights())
}

// relaxedKey does the same for the relaxed games, whose states have no foundations.
func (s *state) relaxedKey(front int) uint64 { return 1<<62 | s.dealtKey() | uint64(front) }

func (s *state) dealtKey() uint64 {
	return uint64(s.dug)<<16 | uint64(s.talon)<<32 | uint64(s.cursor)<<56
}

const cursorBits = 31 << 56

// up holds the cards that are face up in columns.
func (s *state) up() set { return s.out &^ s.home }

// open holds the pairs of twins of which one can be the end of a run: more of the pair are
// face up than there are cards lying on them.
func (s *state) open() set {
	up := s.up()
	load := (up &^ s.anchors).parents()
	return up.either()&^load.either() | up.both()&^load.both()
}

// fitting holds the cards that some column takes, given the open pairs.
func (s *state) fitting(open set) set {
	if s.crowded() {
		return open.children() & deck
	}
	return open.children()&deck | kings
}

// crowded reports whether no column is empty. Each run starts with an anchor or a king.
func (s *state) crowded() bool { return (s.anchors | s.up()&kings).count() == int(klondike.Columns) }

// rising holds the cards that can go home and come straight back.
func (s *state) rising(open set) set { return s.home.next() & s.out &^ s.anchors & open }

// raise sends cards home for as long as that can be undone.
func (s *state) raise() {
	for cards := s.rising(s.open()); cards != 0; cards = s.rising(s.open()) {
		s.home |= cards &^ cards.rest()
	}
}

// won reports whether only runs on kings are left, which always play out.
func (s *state) won() bool { return s.anchors == 0 && s.talon == 0 }

// move takes a card from the talon, or an anchor from its place, for good.
type move struct {
	home   set // the foundations that the move starts from
	card   card
	toHome bool
	merit  int32
}

// after is the state that m leads to.
func (l *layout) after(s state, m move) state {
	s.home = m.home
	if m.toHome {
		s.home |= m.card.set()
	}
	return l.lift(s, m.card)
}

// lift takes an anchor or a card of the talon from its place.
func (l *layout) lift(s state, c card) state {
	if s.anchors&c.set() != 0 {
		return l.uncover(s, c)
	}
	place := uint32(1) << l.place[c&63]
	s.out |= c.set()
	s.talon &^= place
	s.cursor = l.cursorAt(s.talon, bits.OnesCount32(s.talon&(place-1)))
	return s
}

func (l *layout) uncover(s state, anchor card) state {
	turned := l.under[anchor&63]
	s.out |= turned
	s.anchors ^= anchor.set() | turned&^(l.floor&kings)
	s.dug += l.weight[anchor&63]
	return s
}
