// Package dealer picks deals of FreeCell that can be won, by difficulty.
//
// Difficulty is how tight a deal is: the fewest free cells that it needs, even for a player who
// may restack the cards already dug out at will (see solver.EnoughCells).
//
//	easy     none          1 deal in 20
//	medium   one or two    9 in 10
//	hard     three or more 1 in 20
//
// That is a fact about the deal, found by a search that always runs to its end. So it depends on no
// order of search and no budget, and improving the solver changes no seed's deal. The deals are
// Microsoft's first million, of which the solver has won all but eight.
package dealer

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/games/freecell"
	"mulligan/internal/games/freecell/solver"
)

const (
	dealNumbers = 1_000_000          // as in Microsoft's game
	stream      = 0x6672656563656c6c // "freecell"
)

// Lost lists the deals of the first million that cannot be won.
var Lost = []freecell.DealNumber{11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948}

// Choose gives the deal of a difficulty that a seed stands for, on every platform and in every release.
func Choose(ctx context.Context, d cards.Difficulty, seed uint64) (freecell.DealNumber, error) {
	if d > cards.Any {
		return 0, fmt.Errorf("there is no difficulty %d", uint8(d))
	}
	candidates := rand.NewPCG(seed, stream)
	for {
		number := freecell.DealNumber(1 + candidates.Uint64()%dealNumbers)
		if d == cards.Any {
			return number, nil
		}
		rating, err := Rate(ctx, number.Deal())
		if err != nil {
			return 0, err
		}
		if rating == d && !slices.Contains(Lost, number) {
			return number, nil
		}
	}
}

// Rate gives a deal's difficulty. One that cannot be won may have any.
func Rate(ctx context.Context, deal freecell.Deal) (cards.Difficulty, error) {
	p := freecell.NewPosition(deal)
	if enough, err := solver.EnoughCells(ctx, p, 2); !enough {
		return cards.Hard, err
	}
	if enough, err := solver.EnoughCells(ctx, p, 0); !enough {
		return cards.Medium, err
	}
	return cards.Easy, nil
}
