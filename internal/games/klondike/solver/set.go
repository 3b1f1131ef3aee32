package solver

import (
	"math/bits"

	"mulligan/internal/cards"
)

// set is a set of cards. Each suit has a lane of 16 bits with its ace lowest, and the lanes
// alternate in colour, so that turning the word relates a card to its twin, parents and children.
type set uint64

// card is a card's bit number in a set.
type card uint8

const (
	aces     set = 0x0001_0001_0001_0001
	kings        = aces << 12
	deck         = kings<<1 - aces
	laneBits     = 16
)

// laneSuits is its own inverse: it also gives the lane of a suit.
var laneSuits = [cards.Suits]cards.Suit{cards.Clubs, cards.Diamonds, cards.Spades, cards.Hearts}

func cardOf(c cards.Card) card { return card(laneSuits[c.Suit()])*laneBits + card(c.Rank()) - 1 }

func (c card) real() cards.Card {
	return cards.New(cards.Rank(c%laneBits)+1, laneSuits[c/laneBits])
}

func (c card) set() set { return 1 << (c & 63) }

func (s set) first() card { return card(bits.TrailingZeros64(uint64(s))) & 63 }
func (s set) rest() set   { return s & (s - 1) }
func (s set) count() int  { return bits.OnesCount64(uint64(s)) }

// twins swaps each card for the other one of its rank and colour.
func (s set) twins() set { return set(bits.RotateLeft64(uint64(s), 2*laneBits)) }

// either holds the pairs of twins of which s has at least one, and both those of which it has two.
func (s set) either() set { return s | s.twins() }
func (s set) both() set   { return s & s.twins() }

// opposite swaps each card for one of its rank and the other colour.
func (s set) opposite() set { return set(bits.RotateLeft64(uint64(s), laneBits)) }

// parents swaps each card for one that it may lie on, and children for one that may lie on it.
// Kings and aces leave stray bits outside the deck.
func (s set) parents() set  { return s.opposite() << 1 }
func (s set) children() set { return s.opposite() >> 1 }

// next holds, for foundations s, the card that each takes next.
func (s set) next() set { return (s + aces) & deck }

// tops holds, for foundations s, the top card of each.
func (s set) tops() set { return s &^ (s >> 1) }

// heights packs foundations s into four bits each.
func (s set) heights() uint16 {
	return uint16(bits.Len16(uint16(s)) | bits.Len16(uint16(s>>16))<<4 | bits.Len16(uint16(s>>32))<<8 | bits.Len16(uint16(s>>48))<<12)
}

// safe holds, for foundations s, the cards that no column needs: both cards two ranks lower in
// the other colour are home, and so is the twin three ranks lower. Whatever could lie on such a
// card can go home instead, and so can whatever could lie on that.
func (s set) safe() set {
	return (s.both().opposite()<<2 | 3*aces) & (s.twins()<<3 | 7*aces) & deck
}

// prefix holds the highest foundations that the cards of s could build.
func (s set) prefix() set { return s &^ (s + aces) }

// lowestRank holds the cards of s that have its lowest rank.
func (s set) lowestRank() set {
	ranks := s.either()
	return s & (aces << bits.TrailingZeros16(uint16(ranks|ranks>>laneBits)))
}

// suit holds the cards of c's suit.
func (c card) suit() set { return (1<<cards.King - 1) << (c & (3 * laneBits)) }

// onward holds c and the higher cards of its suit.
func (c card) onward() set { return c.suit() &^ (c.set() - 1) }
