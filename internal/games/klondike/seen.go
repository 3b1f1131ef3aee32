package klondike

import (
	"slices"

	"mulligan/internal/cards"
)

// Unseen lists, in the order of the deck, the cards that have been neither face up in a column nor on the waste.
func (p *Position) Unseen() []cards.Card {
	var list []cards.Card
	for _, part := range p.unseenParts() {
		list = append(list, part...)
	}
	slices.Sort(list)
	return list
}

// WithUnseen is p with the cards of Unseen laid out in the order of list: column by column, then the stock.
func (p Position) WithUnseen(list []cards.Card) Position {
	for _, part := range p.unseenParts() {
		list = list[copy(part, list):]
	}
	return p
}

// Masked is p as the player knows it. Two positions that differ only in where the unseen cards lie give the same one.
func (p Position) Masked() Position { return p.WithUnseen(p.Unseen()) }

func (p *Position) unseenParts() (parts [Columns + 1][]cards.Card) {
	for pile := range Columns {
		column := &p.Tableau[pile]
		parts[pile] = column.Cards()[:column.Hidden()]
	}
	parts[Columns] = p.Talon.Cards()[len(p.Talon.Seen()):]
	return parts
}
