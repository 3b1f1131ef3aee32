package klondike

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Deal is the 52 cards as dealt: column by column, buried card first, then the stock in drawing order.
type Deal [Cards]Card

// DealNumber names a shuffle.
type DealNumber uint64

// Deal is the numbered shuffle. It must never change: players share these numbers.
func (n DealNumber) Deal() Deal {
	var deal Deal
	for c := range Cards {
		deal[c] = c
	}
	const stream = 0x6b6c6f6e64696b65 // "klondike"
	rand.New(rand.NewPCG(uint64(n), stream)).Shuffle(len(deal), func(i, j int) {
		deal[i], deal[j] = deal[j], deal[i]
	})
	return deal
}

func (d Deal) String() string {
	names := make([]string, len(d))
	for i, c := range d {
		names[i] = c.String()
	}
	return strings.Join(names, " ")
}

// ParseDeal is the inverse of Deal.String. Package format reads the looser forms that people bring.
func ParseDeal(text string) (Deal, error) {
	var deal Deal
	names := strings.Fields(text)
	if len(names) != len(deal) {
		return deal, fmt.Errorf("a deal has 52 cards, not %d", len(names))
	}
	var seen [Cards]bool
	for i, name := range names {
		c, ok := ParseCard(name)
		if !ok || seen[c] {
			return Deal{}, fmt.Errorf("%q is unknown or repeated", name)
		}
		deal[i], seen[c] = c, true
	}
	return deal, nil
}
