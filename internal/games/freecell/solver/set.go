package solver

import (
	"math/bits"

	"mulligan/internal/cards"
)

// card is a bit of a set: four to a rank, aces lowest, and in each rank the black twins before the red.
type card uint8

// set is some cards. A run is a set too: its top card is the lowest bit and its base the highest.
type set uint64

const (
	deck   set = 1<<52 - 1
	aces   set = 0xf
	blacks set = 0x1111111111111111 // the first of each pair of black twins
	reds       = blacks << 2
	clubs      = blacks & deck
)

var suitOrder = [4]cards.Suit{cards.Clubs, cards.Spades, cards.Diamonds, cards.Hearts}

var realCards, solverCards = func() (toReal [64]cards.Card, toSolver [cards.Count]card) {
	for c := range card(cards.Count) {
		toReal[c] = cards.New(cards.Rank(c/4+1), suitOrder[c%4])
		toSolver[toReal[c]] = c
	}
	return toReal, toSolver
}()

func (c card) real() cards.Card { return realCards[c%64] }
func (c card) set() set         { return 1 << (c % 64) }

// rank counts from 0.
func (c card) rank() int32 { return int32(c / 4) }

func (s set) count() int32  { return int32(bits.OnesCount64(uint64(s))) }
func (s set) lowest() card  { return card(bits.TrailingZeros64(uint64(s))) }
func (s set) highest() card { return card(bits.Len64(uint64(s)) - 1) }
func (s set) top() set      { return s & -s }
func (s set) rest() set     { return s & (s - 1) }

// from is the part of a run that moves with c.
func (s set) from(c card) set { return s & (c.set()<<1 - 1) }

// eitherTwin marks each pair of twins that s has one or both of, by its first card.
func (s set) eitherTwin() set { return (s | s>>1) & (blacks | reds) }

// bothTwins marks each pair of twins that s has both of, by its first card.
func (s set) bothTwins() set { return s & (s >> 1) & (blacks | reds) }

// children are the cards that may lie on one of s.
func (s set) children() set {
	either := s | s>>1
	return (either&blacks>>2 | either&reds>>6) * 3
}

// next are the cards that foundations holding s take next.
func (s set) next() set { return (s<<4 | aces) &^ s & deck }

// safe are the cards that a win never needs to keep from foundations holding s.
//
// A card is kept only so that a child may lie on it. Let both suits of the other colour be home up
// to two ranks below it, and its twin's suit up to three below. Then a child can go home instead
// of onto it. A grandchild can go home instead of onto that child, and no card is left to lie on a
// grandchild. No card leaves a foundation, so nothing else can depend on the choice.
func (s set) safe() set {
	home := s<<12 | 0xfff // three ranks up, over three ranks that count as home
	both := home & (home >> 1)
	otherColour := (both&blacks>>2 | both&reds>>6) * 3
	twins := home&(blacks|reds)<<1 | home>>1&(blacks|reds)
	return s.next() & otherColour & twins
}
