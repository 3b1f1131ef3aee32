package table

import (
	"mulligan/internal/cards"
	"mulligan/internal/ui/scene"
)

// spot is where a card lies.
type spot struct {
	at     scene.Point
	pile   PileID // zero for a card that is not on the table
	depth  int    // its index in the pile; higher lies on top
	faceUp bool
	shaded bool
	small  bool // it has the small index, whatever the deck
}

// spots has one for each piece, so none can be lost or drawn twice.
type spots []spot

func (s spots) pieces() cards.Piece { return cards.Piece(len(s)) }

func (l *layout) spots(piles []Pile) spots {
	size := cards.Piece(cards.Count)
	for _, pile := range piles {
		for _, card := range pile.Cards {
			size = max(size, card+1)
		}
	}
	all := make(spots, size)
	for i := range piles {
		pile := &piles[i]
		at, firstShowing := l.origins[pile.ID], len(pile.Cards)-len(pile.showing())
		down, up := l.spacing(pile)
		crowded := l.isCrowded(pile)
		for depth, card := range pile.Cards {
			faceUp := depth >= pile.FaceDown
			all[card] = spot{at, pile.ID, depth, faceUp, faceUp && depth < pile.FaceDown+pile.Shaded, faceUp && crowded && (depth < len(pile.Cards)-1 || l.bottom-at.Y < l.index())}
			switch {
			case pile.ID.Kind == Column && depth < pile.FaceDown:
				at.Y += down
			case pile.ID.Kind == Column:
				at.Y += up
			case depth >= firstShowing:
				at = at.Add(l.fan)
			}
		}
	}
	return all
}

// sameOrder reports whether every card is in the same pile, at the same depth and the same way up.
func (s spots) sameOrder(other spots) bool {
	for card, mine := range s {
		mine.at, mine.small = other[card].at, other[card].small
		if mine != other[card] {
			return false
		}
	}
	return true
}

// hit is the topmost card under a point.
func (t *Table) hit(p scene.Point) (cards.Piece, bool) {
	top, found := cards.Piece(0), false
	for card := range t.spots.pieces() {
		s := t.spots[card]
		covers := s.pile != PileID{} && t.layout.at(s.at).Has(p)
		if covers && (!found || s.layer() > t.spots[top].layer()) {
			top, found = card, true
		}
	}
	return top, found
}

// layer orders cards from the hindmost. A column that is too long runs under the other piles.
func (s spot) layer() int {
	if s.pile.Kind == Column {
		return s.depth
	}
	return s.depth + airborne/2
}

// run is a card and those that move with it.
func (t *Table) run(card cards.Piece) []cards.Piece {
	if s := t.spots[card]; s.pile.Kind == Column {
		return t.pile(s.pile).Cards[s.depth:]
	}
	return []cards.Piece{card}
}

// extent covers a card and those that move with it.
func (t *Table) extent(card cards.Piece) scene.Rect {
	var r scene.Rect
	for _, c := range t.run(card) {
		r = r.Union(t.layout.at(t.spots[c].at))
	}
	return r
}

// landing is the card, or the empty place, that a card put on a pile would cover.
func (t *Table) landing(id PileID) scene.Rect {
	if top, ok := t.pile(id).top(); ok {
		return t.layout.at(t.spots[top].at)
	}
	return t.layout.place(id)
}
