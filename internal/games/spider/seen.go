package spider

import (
	"cmp"
	"slices"

	"mulligan/internal/cards"
)

func (p *Position) unseenParts() (parts [Stock + 1][]cards.Piece) {
	for pile := range Columns {
		parts[pile] = p.Cards(pile)[:p.FaceDown[pile]]
	}
	parts[Stock] = p.Cards(Stock)
	return parts
}

// CountUnseen counts the face-down cards and those of the stock.
func (p *Position) CountUnseen() int { return p.Hidden() + len(p.Cards(Stock)) }

// Unseen lists them, by rank and then by suit.
func (p *Position) Unseen() []cards.Piece {
	parts := p.unseenParts()
	list := slices.Concat(parts[:]...)
	slices.SortFunc(list, func(a, b cards.Piece) int {
		return cmp.Or(cmp.Compare(a.Face().Rank(), b.Face().Rank()), cmp.Compare(a.Face(), b.Face()), cmp.Compare(a, b))
	})
	return list
}

// WithUnseen is p with the cards of Unseen laid out in the order of a list: column by column, then the stock.
func (p Position) WithUnseen(list []cards.Piece) Position {
	for _, part := range p.unseenParts() {
		list = list[copy(part, list):]
	}
	return p
}

// Masked is p as the player knows it: its unseen cards lie in an order that tells nothing.
func (p Position) Masked() Position { return p.WithUnseen(p.Unseen()) }

// Shown lists the cards that are seen in a position and were not in an earlier one.
func Shown(before, after *Position) (list []cards.Card) {
	if before.CountUnseen() == after.CountUnseen() {
		return nil
	}
	unseen := after.Unseen()
	for _, piece := range before.Unseen() {
		if !slices.Contains(unseen, piece) {
			list = append(list, piece.Face())
		}
	}
	return list
}
