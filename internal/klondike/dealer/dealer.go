// Package dealer picks deals of Klondike that can be won, by difficulty.
package dealer

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"mulligan/internal/klondike"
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

// bands holds, for each difficulty, the fewest and the most of its games that the simple player wins.
var bands = [Any]struct{ least, most int }{Easy: {18, games}, Medium: {6, 14}, Hard: {1, 2}}

// Choose gives the deal of a difficulty that a seed stands for, on every platform and in every release.
func Choose(ctx context.Context, draw klondike.DrawCount, d Difficulty, seed uint64) (klondike.DealNumber, error) {
	if draw != klondike.DrawOne && draw != klondike.DrawThree {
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
	band, wins := bands[d], 0
	for left := games - 1; left >= 0; left-- {
		if p := (player{start, luck}); p.wins() {
			wins++
		}
		if wins > band.most || wins+left < band.least {
			return false
		}
	}
	return true
}
