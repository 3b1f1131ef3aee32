package locale

import "mulligan/internal/cards"

// ShortCard is a card as its corner shows it: "10♥".
func ShortCard(c cards.Card) string { return c.Rank().Index() + c.Suit().Symbol() }

// CardName is a card in words that a screen reader says well: "10 of hearts".
func (p *Printer) CardName(c cards.Card) string {
	return p.F("cards.card", Args{"Rank": p.RankName(c.Rank()), "Suit": p.SuitName(c.Suit())})
}

// RankName is a rank within a sentence: "7" or "king".
func (p *Printer) RankName(r cards.Rank) string {
	if r == cards.Ace || r >= cards.Jack {
		return p.T("cards.rank." + ID(r.String()))
	}
	return r.Index()
}

// SuitName is a suit within a sentence.
func (p *Printer) SuitName(s cards.Suit) string { return p.T("cards.suit." + ID(s.String())) }

// CardColour is "red" or "black".
func (p *Printer) CardColour(red bool) string {
	if red {
		return p.T("cards.red")
	}
	return p.T("cards.black")
}
