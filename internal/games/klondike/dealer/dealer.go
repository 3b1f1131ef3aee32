// Package dealer picks deals of Klondike that can be won, by difficulty.
//
// Difficulty is how many of 24 games a simple player wins on the deal. That player cannot see
// face-down cards, and its games differ because it overlooks moves at random:
//
//	         easy      medium   hard
//	draw 1   18 to 24  5 to 10  1 or 2
//	draw 3   10 to 24  4 to 7   1 or 2
//
// With limited passes the player keeps to the limit, and the bands are those of draw 3.
//
// The gaps keep luck from blurring the levels. A game won by the real rules is itself the proof
// that the deal can be won, so no solver is asked, and improving the solver changes no seed's deal.
// The price is that a deal which only foresight can win is never picked, except by Any.
package dealer

import (
	"context"
	"fmt"
	"math/rand/v2"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
)

const (
	dealNumbers = 1_000_000_000  // short enough to read out
	stream      = 0x6465616c6572 // "dealer"
	games       = 24
)

// bands holds, for each draw and difficulty, the fewest and the most of its games that the simple player wins.
var bands = map[klondike.DrawCount][cards.Any]struct{ least, most int }{
	klondike.DrawOne:   {cards.Easy: {18, games}, cards.Medium: {5, 10}, cards.Hard: {1, 2}},
	klondike.DrawThree: {cards.Easy: {10, games}, cards.Medium: {4, 7}, cards.Hard: {1, 2}},
}

// Choose gives the deal of a difficulty that a seed stands for, on every platform and in every release.
// The scoring makes no difference.
func Choose(ctx context.Context, rules klondike.Rules, d cards.Difficulty, seed uint64) (klondike.DealNumber, error) {
	if err := rules.Check(); err != nil {
		return 0, err
	}
	if d > cards.Any {
		return 0, fmt.Errorf("there is no difficulty %d", uint8(d))
	}
	candidates := rand.NewPCG(seed, stream)
	for {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		number := klondike.DealNumber(candidates.Uint64() % dealNumbers)
		if d == cards.Any || describes(d, number, rules) {
			return number, nil
		}
	}
}

// describes plays a deal until it is clear whether the wins fall in d's band.
func describes(d cards.Difficulty, number klondike.DealNumber, rules klondike.Rules) bool {
	start, luck := rules.Start(number.Deal()), rand.NewPCG(uint64(number), stream)
	band, wins := bands[rules.Draw][d], 0
	if rules.Passes != klondike.Unlimited {
		band = bands[klondike.DrawThree][d]
	}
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
