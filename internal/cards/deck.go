package cards

import (
	"fmt"
	"strings"
)

// Deck is the 52 cards in some order.
type Deck [Count]Card

func (d Deck) String() string {
	names := make([]string, len(d))
	for i, c := range d {
		names[i] = c.String()
	}
	return strings.Join(names, " ")
}

// ParseDeck is the inverse of Deck.String. Each game reads the looser forms that people bring.
func ParseDeck(text string) (Deck, error) {
	var deck Deck
	names := strings.Fields(text)
	if len(names) != len(deck) {
		return deck, fmt.Errorf("a deal has 52 cards, not %d", len(names))
	}
	var seen [Count]bool
	for i, name := range names {
		c, ok := Parse(name)
		if !ok || seen[c] {
			return Deck{}, fmt.Errorf("%q is unknown or repeated", name)
		}
		deck[i], seen[c] = c, true
	}
	return deck, nil
}
