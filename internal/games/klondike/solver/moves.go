package solver

import "mulligan/internal/games/klondike"

// expand pushes the moves worth trying from s, and the keys under which s can be met again.
func (x *search) expand(s state) {
	// In draw 1 the whole talon is in reach, and stays so whatever is taken.
	reachable, harmless := x.stock&^s.out, deck
	if x.draw == klondike.DrawThree {
		reachable, harmless = x.reachable(s.talon, s.cursor), s.anchors|x.skippable(s.talon, s.cursor)
	}
	shuffles := x.shuffler.explore(s)
	x.work += stateWork + int64(len(shuffles)/2)
	start := len(x.moves)
	x.offers = x.offers[:0]
	for i := range shuffles {
		sh := &shuffles[i]
		s.home = sh.home
		if s.rising(sh.open) == 0 {
			x.keys = append(x.keys, s.key())
		}
		o := x.offer(&s, sh, reachable)
		if safe := o.toHome & s.home.safe() & harmless; safe != 0 { // as in forced
			x.moves = append(x.moves[:start], move{home: s.home, card: safe.first(), toHome: true})
			return
		}
		x.offers = append(x.offers, o)
		if i > 0 {
			// The same move from the neighbouring shuffle gives a neighbouring result.
			o.toHome &^= x.offers[sh.from].toHome
			o.toColumn &^= x.offers[sh.from].toColumn
		}
		x.push(&s, sh, o.toHome, true)
		// A card that can go home can come down from there to the same column.
		x.push(&s, sh, o.toColumn&^x.offers[i].toHome, false)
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

func (x *search) push(s *state, sh *shuffle, cards set, toHome bool) {
	for ; cards != 0; cards = cards.rest() {
		m := move{home: s.home, card: cards.first(), toHome: toHome}
		m.merit = x.merit(s, sh, m) + x.whim()
		x.moves = append(x.moves, m)
	}
}
