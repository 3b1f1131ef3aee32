package solver

import "mulligan/internal/games/klondike/packed"

// expand pushes the moves worth trying from s, and the keys under which s can be met again.
func (x *search) expand(s state) {
	shuffles := x.shuffler.Offers(s.Table, x.sources(&s))
	x.work += stateWork + int64(len(shuffles)/2)
	for i := range shuffles {
		sh := &shuffles[i]
		s.Home = sh.Home
		if s.Rising(sh.Open) == 0 {
			x.keys = append(x.keys, s.key())
		}
		x.push(&s, sh, sh.ToHome, true)
		x.push(&s, sh, sh.ToColumn, false)
	}
}

func (x *search) push(s *state, sh *packed.Shuffle, cards set, toHome bool) {
	for ; cards != 0; cards = cards.Rest() {
		m := move{home: s.Home, card: cards.First(), toHome: toHome}
		m.merit = x.merit(s, sh, m) + x.noise()
		x.moves = append(x.moves, m)
	}
}
