package klondike

import (
	"slices"

	"mulligan/internal/cards"
)

// DrawCount is how many cards one draw turns.
type DrawCount uint8

// The two games.
const (
	DrawOne   DrawCount = 1
	DrawThree DrawCount = 3
)

// Position is the table at one moment. Positions compare with ==.
type Position struct {
	Tableau     [Columns]Column
	Talon       Talon
	Foundations [cards.Suits]cards.Rank // the top rank of each suit, or 0
	Draw        DrawCount
	Score       int32
}

// NewPosition lays out a deal.
func NewPosition(deal Deal, draw DrawCount) Position {
	p := Position{Draw: draw}
	rest := deal[:]
	for pile := range Columns {
		p.Tableau[pile] = NewColumn(rest[:pile+1], int(pile))
		rest = rest[pile+1:]
	}
	p.Talon = NewTalon(nil, rest)
	return p
}

// Find gives the pile that holds card, and the card's index there, counted from the
// bottom; in the stock it is counted from the next card to be drawn.
func (p *Position) Find(card cards.Card) (Pile, int) {
	if card.Rank() <= p.Foundations[card.Suit()] {
		return Foundation, int(card.Rank()) - 1
	}
	for pile := range Columns {
		if index := slices.Index(p.Tableau[pile].Cards(), card); index >= 0 {
			return pile, index
		}
	}
	if index := slices.Index(p.Talon.Waste(), card); index >= 0 {
		return Waste, index
	}
	return Stock, slices.Index(p.Talon.Stock(), card)
}

// Founded counts the cards on the foundations.
func (p *Position) Founded() int {
	count := 0
	for _, top := range p.Foundations {
		count += int(top)
	}
	return count
}

// Hidden counts the face-down cards in the columns.
func (p *Position) Hidden() int {
	count := 0
	for pile := range Columns {
		count += p.Tableau[pile].Hidden()
	}
	return count
}

// Won reports whether every card is on its foundation.
func (p *Position) Won() bool { return p.Founded() == int(cards.Count) }
