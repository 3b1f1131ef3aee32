package solver

import (
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/packed"
)

// arranger answers the one question of the relaxed games: could the cards in play lie so
// that a move has just been made? It ignores how they would get there, which only adds moves.
//
// It starts with as much at home as can be, and then gives a parent to each card that lacks
// one, by using a spare card or taking one down. If the real game has a way, always choosing
// as that way does leads to one that has no more cards in columns. So none is missed.
type arranger struct {
	spare   set // talon cards that may be used, or left out
	counted set // those of them whose use is remembered
	ways    []way

	anchors, placed, locked set // placed cards must lie somewhere; locked ones must stay home
	room                    int // for kings
}

// way is an arrangement: the cards at home, and those that lie on parents or, as kings, on the table.
type way struct{ home, loose set }

// free is the state's cards that have left the talon or the place they were dealt to.
func (s *state) free() set { return s.Out &^ s.Anchors }

// arrange appends the ways in which c can leave its place in s, given the highest foundations
// there could be. It stops at a way that uses no counted card, as none could be better.
func (a *arranger) arrange(s *state, home set, c card) {
	a.anchors, a.placed = s.Anchors&^c.Set(), s.free()|c.Set()
	a.room = int(klondike.Columns) - s.Anchors.Count()
	if home.Next()&c.Set() != 0 {
		a.locked = home&c.Suit() | c.Set()
		if a.settle(home|c.Set(), 0) {
			return
		}
	}
	a.locked = 0
	a.settle(home, 0)
}

func (a *arranger) settle(home, loose set) (done bool) {
	for {
		loose |= a.placed &^ home
		up, load := a.anchors|loose, loose.Parents()
		lacking := (load.Either()&^up.Either() | load.Both()&^up.Both()) & packed.Deck
		if lacking == 0 {
			break
		}
		// Taking a card down disturbs only higher ranks, so lower ones are settled for good.
		pair := lacking.LowestRank().First().Set().Either() &^ up & (a.spare | home) &^ a.locked
		if pair == 0 {
			return false
		}
		if costless := pair &^ home &^ a.counted; costless != 0 {
			pair = costless.First().Set()
		}
		if other := pair.Rest(); other != 0 && load.Both()&other == 0 && a.settle(home&^other.First().Onward(), loose|other) {
			return true
		}
		home &^= pair.First().Onward()
		loose |= pair.First().Set()
	}
	if (loose & packed.Kings).Count() > a.room {
		return false
	}
	a.ways = append(a.ways, way{home, loose})
	return loose&a.counted == 0
}
