package solver

import "mulligan/internal/klondike"

// expand pushes the moves worth trying from s, and the keys under which s can be met again.
func (x *search) expand(s state) {
	reachable := x.reachable(&s)
	shuffles := x.shuffler.explore(s)
	x.states += int64(len(shuffles))
	start := len(x.moves)
	x.offers = x.offers[:0]
	for i := range shuffles {
		sh := &shuffles[i]
		s.home = sh.home
		if s.rising(sh.open) == 0 {
			x.keys = append(x.keys, s.key())
		}
		o := x.offer(&s, sh, reachable)
		if forced := o.toHome & s.home.safe() & x.harmless(&s); forced != 0 {
			x.moves = append(x.moves[:start], move{home: s.home, card: forced.first(), toHome: true})
			return
		}
		x.offers = append(x.offers, o)
		if i > 0 {
			// The same move from the neighbouring shuffle gives a neighbouring result.
			o.toHome &^= x.offers[sh.from].toHome
			o.toColumn &^= x.offers[sh.from].toColumn
		}
		x.push(&s, o.toHome, true)
		// A card that can go home can come down from there to the same column.
		x.push(&s, o.toColumn&^x.offers[i].toHome, false)
	}
}

// offer is the cards that can leave their place for good in one shuffle.
type offer struct{ toHome, toColumn set }

func (x *search) offer(s *state, sh *shuffle, reachable set) offer {
	movable := s.anchors | reachable
	// An anchor on the table gains nothing by moving but an empty column,
	// so it can wait until a king is ready and has no other.
	if sh.fitting&kings != 0 || (movable|s.home)&kings == 0 {
		movable &^= x.floor
	}
	return offer{s.home.next() & (s.anchors&sh.open | reachable), movable & sh.fitting}
}

// harmless holds the cards whose leaving puts no other card out of reach.
func (x *search) harmless(s *state) set {
	if x.draw == klondike.DrawOne {
		return deck
	}
	return s.anchors
}

func (x *search) push(s *state, cards set, toHome bool) {
	for ; cards != 0; cards = cards.rest() {
		m := move{home: s.home, card: cards.first(), toHome: toHome}
		m.merit = x.merit(s, m)
		x.moves = append(x.moves, m)
	}
}

func (x *search) merit(s *state, m move) int32 {
	switch c := m.card.set(); {
	case s.anchors&c != 0:
		return 100 + int32(x.depth[m.card])
	case m.toHome:
		return 50
	case c.children().either()&s.anchors != 0:
		return 70
	}
	return 0
}
