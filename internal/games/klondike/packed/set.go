package packed

import (
	"math/bits"

	"mulligan/internal/cards"
)

// Set is a set of cards. Each suit has a lane of 16 bits with its ace lowest, and the lanes
// alternate in colour, so that turning the word relates a card to its twin, parents and children.
type Set uint64

// Card is a card's bit number in a set.
type Card uint8

// Some sets.
const (
	Aces     Set = 0x0001_0001_0001_0001
	Kings        = Aces << 12
	Deck         = Kings<<1 - Aces
	laneBits     = 16
)

// laneSuits is its own inverse: it also gives the lane of a suit.
var laneSuits = [cards.Suits]cards.Suit{cards.Clubs, cards.Diamonds, cards.Spades, cards.Hearts}

// CardOf is the inverse of Card.Real.
func CardOf(c cards.Card) Card { return Card(laneSuits[c.Suit()])*laneBits + Card(c.Rank()) - 1 }

// Real is the card as the rules know it.
func (c Card) Real() cards.Card {
	return cards.New(cards.Rank(c%laneBits)+1, laneSuits[c/laneBits])
}

// Rank counts from 0 for an ace.
func (c Card) Rank() int { return int(c % laneBits) }

// Set holds c alone.
func (c Card) Set() Set { return 1 << (c & 63) }

// First is the lowest bit.
func (s Set) First() Card { return Card(bits.TrailingZeros64(uint64(s))) & 63 }

// Rest is s without its First.
func (s Set) Rest() Set { return s & (s - 1) }

// Count is the number of cards.
func (s Set) Count() int { return bits.OnesCount64(uint64(s)) }

// Twins swaps each card for the other one of its rank and colour.
func (s Set) Twins() Set { return Set(bits.RotateLeft64(uint64(s), 2*laneBits)) }

// Either holds the pairs of twins of which s has at least one.
func (s Set) Either() Set { return s | s.Twins() }

// Both holds the pairs of twins of which s has two.
func (s Set) Both() Set { return s & s.Twins() }

// Opposite swaps each card for one of its rank and the other colour.
func (s Set) Opposite() Set { return Set(bits.RotateLeft64(uint64(s), laneBits)) }

// Parents swaps each card for one that it may lie on. Kings leave stray bits outside the deck.
func (s Set) Parents() Set { return s.Opposite() << 1 }

// Children swaps each card for one that may lie on it. Aces leave stray bits outside the deck.
func (s Set) Children() Set { return s.Opposite() >> 1 }

// Next holds, for foundations s, the card that each takes next.
func (s Set) Next() Set { return (s + Aces) & Deck }

// Tops holds, for foundations s, the top card of each.
func (s Set) Tops() Set { return s &^ (s >> 1) }

// Heights numbers foundations s, below AllHeights.
func (s Set) Heights() uint16 {
	return uint16(bits.Len16(uint16(s)) + 14*bits.Len16(uint16(s>>16)) + 14*14*bits.Len16(uint16(s>>32)) + 14*14*14*bits.Len16(uint16(s>>48)))
}

// Safe holds, for foundations s, the cards that no column needs: both cards two ranks lower in
// the other colour are home, and so is the twin three ranks lower. Whatever could lie on such a
// card can go home instead, and so can whatever could lie on that.
func (s Set) Safe() Set {
	return (s.Both().Opposite()<<2 | 3*Aces) & (s.Twins()<<3 | 7*Aces) & Deck
}

// Prefix holds the highest foundations that the cards of s could build.
func (s Set) Prefix() Set { return s &^ (s + Aces) }

// LowestRank holds the cards of s that have its lowest rank.
func (s Set) LowestRank() Set {
	ranks := s.Either()
	return s & (Aces << bits.TrailingZeros16(uint16(ranks|ranks>>laneBits)))
}

// Suit holds the cards of c's suit.
func (c Card) Suit() Set { return (1<<cards.King - 1) << (c & (3 * laneBits)) }

// Onward holds c and the higher cards of its suit.
func (c Card) Onward() Set { return c.Suit() &^ (c.Set() - 1) }

// AllHeights is the number of ways that the foundations can stand.
const AllHeights = 14 * 14 * 14 * 14

// HomeOf holds the cards on foundations with these top ranks.
func HomeOf(tops [cards.Suits]cards.Rank) (home Set) {
	for suit, top := range tops {
		home |= (1<<top - 1) << (laneSuits[suit] * laneBits)
	}
	return home
}
