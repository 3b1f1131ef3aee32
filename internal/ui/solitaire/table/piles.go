package table

import (
	"mulligan/internal/cards"
	"mulligan/internal/ui/art"
)

// Kind says how a pile's cards are spread, and what it is called.
type Kind uint8

// The kinds of pile.
const (
	Column     Kind = iota + 1 // spread downwards; a card moves with those on it
	Foundation                 // squared up
	Cell                       // squared up
	Stock                      // face down and counted; a tap on it draws
	Waste                      // with its top cards fanned
)

// Side is where a game puts a pile. The piles of a side lie in the order in which they are declared.
type Side uint8

// The sides. Near and Far are at the two ends of the row above the columns or, in a low window, beside them.
const (
	Middle Side = iota
	Near
	Far
)

// PileID names a pile. Index counts the piles of a kind from 0.
type PileID struct {
	Kind  Kind
	Index int
}

// Home is the foundation of a suit, among those that Foundations gives.
func Home(suit cards.Suit) PileID { return PileID{Foundation, int(suit)} }

// Pile is a place and the cards on it.
type Pile struct {
	ID       PileID
	Side     Side
	Suit     *cards.Suit   // of a foundation that takes only one
	Cards    []cards.Piece // the buried card first
	FaceDown int           // how many of the first cards lie face down
	Fanned   int           // how many of a waste's last cards show
	Shaded   int           // how many of the first face-up cards look as if they cannot move
	Icon     art.Icon      // marks the place while it is empty
}

func (p *Pile) faceUp() []cards.Piece { return p.Cards[p.FaceDown:] }

// top is the uncovered card, if it is face up.
func (p *Pile) top() (cards.Piece, bool) {
	if len(p.faceUp()) == 0 {
		return 0, false
	}
	return p.Cards[len(p.Cards)-1], true
}

// showing lists the cards whose index can be read.
func (p *Pile) showing() []cards.Piece {
	up := p.faceUp()
	if p.ID.Kind == Column {
		return up
	}
	return up[max(0, len(up)-max(1, p.Fanned)):]
}

// Foundations are the four piles that are built up by suit, each to a rank.
func Foundations(tops [cards.Suits]cards.Rank) []Pile {
	piles := make([]Pile, cards.Suits)
	for suit := range cards.Suits {
		piles[suit] = Pile{ID: Home(suit), Side: Far, Suit: &suit, Icon: art.SuitIcon(suit)}
		for rank := cards.Ace; rank <= min(tops[suit], cards.King); rank++ {
			piles[suit].Cards = append(piles[suit].Cards, cards.New(rank, suit).Piece())
		}
	}
	return piles
}

// Move is a card, with those that lie on it, going to a pile.
type Move struct {
	Card cards.Piece
	To   PileID
}

// Height is the length of a column.
type Height struct{ FaceDown, FaceUp int }

// State is what lies on the table.
type State struct {
	Piles   []Pile        // those of a kind from left to right; a card is in one at most
	Tallest Height        // the longest column that must be readable, which decides the size of the cards
	Moved   []cards.Piece // the cards that the last step moved, in order; they set off one after another
	Undealt bool          // nothing has been played, so a new table deals the cards
}

func onSide(piles []Pile, side Side) (ids []PileID) {
	for _, pile := range piles {
		if pile.Side == side {
			ids = append(ids, pile.ID)
		}
	}
	return ids
}

func ofKind(piles []Pile, kinds ...Kind) []PileID {
	var ids []PileID
	for _, kind := range kinds {
		for _, pile := range piles {
			if pile.ID.Kind == kind {
				ids = append(ids, pile.ID)
			}
		}
	}
	return ids
}
