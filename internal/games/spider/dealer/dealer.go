// Package dealer picks deals of Spider that can be won.
//
// They come from a range of numbers that was solved once, less those that the solver did not win. The range and
// the list are frozen, so no seed depends on a solver, and starting a game takes no search. This checks them again:
//
//	mulligan spider deal --suits 4 --deal 1 -n 5000 | mulligan spider solve --timeout 10s
package dealer

import (
	"math/rand/v2"
	"slices"

	"mulligan/internal/games/spider"
)

const (
	anyNumbers = 1_000_000_000 // short enough to read out
	stream     = 0x646561_6c7370
)

// solved is how many deals of each game were tried, from number 1 up.
var solved = map[spider.Suits]uint64{1: 10_000, 2: 10_000, 4: 5000}

// unsolved lists those of them that were not won within two seconds.
var unsolved = map[spider.Suits][]spider.DealNumber{
	1: {1996, 4573, 8886},
	2: {1445, 2556, 3148, 3386, 4111},
	4: {
		200, 210, 413, 496, 613, 739, 758, 769, 850, 957, 1303, 1450, 1465, 1663,
		2299, 2702, 2814, 3026, 3053, 3358, 3387, 3581, 3604, 3703, 3849, 4250, 4679, 4995,
	},
}

// Winnable gives the deal that can be won that a seed stands for, on every platform and in every release.
func Winnable(suits spider.Suits, seed uint64) spider.DealNumber {
	for candidates := rand.NewPCG(seed, stream); ; {
		if number := spider.DealNumber(1 + candidates.Uint64()%solved[suits]); !slices.Contains(unsolved[suits], number) {
			return number
		}
	}
}

// Any gives the plain shuffle that a seed stands for.
func Any(seed uint64) spider.DealNumber {
	return spider.DealNumber(rand.NewPCG(seed, stream).Uint64() % anyNumbers)
}
