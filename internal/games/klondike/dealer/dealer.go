// Package dealer picks deals of Klondike that can be won, by difficulty.
//
// Difficulty is how many of 24 games a simple player wins on the deal. That player cannot see
// face-down cards, and its games differ because it overlooks moves at random:
//
//	         easy      medium   hard
//	draw 1   18 to 24  5 to 10  1 or 2
//	draw 3   10 to 24  4 to 7   1 or 2
//
// The gaps keep luck from blurring the levels. A game won by the real rules is itself the proof
// that the deal can be won, so no solver is asked, and improving the solver changes no seed's deal.
// The price is that a deal which only foresight can win is never picked, except by Any.
package dealer

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"mulligan/internal/games/klondike"
	"mulligan/internal/pace"
)

// Difficulty says how often a simple player wins a deal.
type Difficulty uint8

// The difficulties. A deal of the first three can be won; Any is a plain shuffle.
const (
	Easy Difficulty = iota
	Medium
	Hard
	Any
)

var difficultyNames = []string{"easy", "medium", "hard", "any"}

func (d Difficulty) String() string { return difficultyNames[d] }

// ParseDifficulty is the inverse of Difficulty.String.
func ParseDifficulty(text string) (Difficulty, bool) {
	index := slices.Index(difficultyNames, text)
	return Difficulty(max(index, 0)), index >= 0
}

const (
	dealNumbers = 1_000_000_000  // short enough to read out
	stream      = 0x6465616c6572 // "dealer"
	games       = 24
)

// bands holds, for each draw and difficulty, the fewest and the most of its games that the simple player wins.
var bands = map[klondike.DrawCount][Any]struct{ least, most int }{
	klondike.DrawOne:   {Easy: {18, games}, Medium: {5, 10}, Hard: {1, 2}},
	klondike.DrawThree: {Easy: {10, games}, Medium: {4, 7}, Hard: {1, 2}},
}

// Choose gives the deal of a difficulty that a seed stands for, on every platform and in every release.
func Choose(ctx context.Context, draw klondike.DrawCount, d Difficulty, seed uint64) (klondike.DealNumber, error) {
	if _, ok := bands[draw]; !ok {
		return 0, fmt.Errorf("a draw turns 1 or 3 cards, not %d", draw)
	}
	if d > Any {
		return 0, fmt.Errorf("there is no difficulty %d", uint8(d))
	}
	candidates := rand.NewPCG(seed, stream)
	for {
		if err := pace.Yield(ctx); err != nil {
			return 0, err
		}
		number := klondike.DealNumber(candidates.Uint64() % dealNumbers)
		if d == Any || d.describes(number, draw) {
			return number, nil
		}
	}
}

// describes plays a deal until it is clear whether the wins fall in d's band.
func (d Difficulty) describes(number klondike.DealNumber, draw klondike.DrawCount) bool {
	start, luck := klondike.NewPosition(number.Deal(), draw), rand.NewPCG(uint64(number), stream)
	band, wins := bands[draw][d], 0
	for left := games - 1; left >= 0; left-- {
		if p := (player{Position: start, luck: luck}); p.wins() {
			wins++
		}
		if wins > band.most || wins+left < band.least {
			return false
		}
	}
	return true
}
