// Package spider is the rules of Spider: ten columns, two decks' worth of cards in one, two or four suits,
// and eight runs from king to ace to put together.
package spider

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"mulligan/internal/cards"
)

// Suits is how many suits a game has.
type Suits uint8

// AllSuits lists the three games.
var AllSuits = []Suits{1, 2, 4}

// Pack is spades alone, spades and hearts, or two whole decks.
func (s Suits) Pack() cards.Pack {
	switch s {
	case 1:
		return cards.Pack{cards.Spades: 8}
	case 2:
		return cards.Pack{cards.Spades: 4, cards.Hearts: 4}
	}
	return cards.Pack{2, 2, 2, 2}
}

// Deal is the 104 cards as dealt: column by column, buried card first, then the stock in the order dealt.
type Deal = cards.Deck

// SuitsOf is the game that a whole deal belongs to.
func SuitsOf(deal Deal) Suits {
	var met [cards.Suits]Suits
	for _, card := range deal {
		met[card.Suit()] = 1
	}
	return met[0] + met[1] + met[2] + met[3]
}

// ParseDeal is the inverse of Deal.String.
func ParseDeal(text string) (Deal, error) {
	for _, suits := range AllSuits {
		if deal, err := suits.Pack().Parse(text); err == nil {
			return deal, nil
		}
	}
	return nil, fmt.Errorf("%.40q is not a deal of Spider", text)
}

// DealNumber names a shuffle.
type DealNumber uint64

// Deal is the numbered shuffle. It must never change: players share these numbers.
func (n DealNumber) Deal(suits Suits) Deal {
	deal := suits.Pack().Deck()
	const stream = 0x737069646572 // "spider"
	rand.New(rand.NewPCG(uint64(n), stream)).Shuffle(len(deal), func(i, j int) { deal[i], deal[j] = deal[j], deal[i] })
	return deal
}

// Mirrored is the same game with its long columns, and its short ones, in reverse order. It also says where each pile went.
func Mirrored(deal Deal) (Deal, func(pile uint8) uint8) {
	to := [...]uint8{3, 2, 1, 0, 9, 8, 7, 6, 5, 4, uint8(Stock)}
	p := NewPosition(deal)
	var mirrored Deal
	for pile := range Columns {
		mirrored = append(mirrored, deal[p.start(Pile(to[pile])):p.Ends[to[pile]]]...)
	}
	for row := range slices.Chunk(deal[p.start(Stock):], int(Columns)) {
		for pile := range Columns {
			mirrored = append(mirrored, row[to[pile]])
		}
	}
	return mirrored, func(pile uint8) uint8 { return to[pile] }
}
