package solver

import (
	"math/rand/v2"

	"mulligan/internal/games/sudoku"
)

// referenceCount counts solutions by plain backtracking. It gives up, with ok false,
// on the few sparse grids that would take it too long.
func referenceCount(g sudoku.Grid) (count Count, ok bool) {
	if !g.Clashing().IsEmpty() {
		return None, true
	}
	steps := 20_000
	var fill func()
	fill = func() {
		candidates, tightest := g.Candidates(), sudoku.Cells
		for c := range sudoku.Cells {
			if g[c] == sudoku.Empty && (tightest == sudoku.Cells || candidates[c].Len() < candidates[tightest].Len()) {
				tightest = c
			}
		}
		if tightest == sudoku.Cells {
			count++
			return
		}
		for d := range candidates[tightest].All() {
			if steps--; steps > 0 && count < Multiple {
				g[tightest] = d
				fill()
			}
		}
		g[tightest] = sudoku.Empty
	}
	fill()
	return count, steps > 0
}

func randomCell(rng *rand.Rand) sudoku.Cell { return sudoku.Cell(rng.IntN(int(sudoku.Cells))) }

func randomDigit(rng *rand.Rand) sudoku.Digit { return sudoku.Digit(1 + rng.IntN(9)) }

// withGivens tries to add n givens at random, and leaves out those that would clash.
func withGivens(rng *rand.Rand, g sudoku.Grid, n int) sudoku.Grid {
	for range n {
		if c := randomCell(rng); g[c] == sudoku.Empty {
			if g[c] = randomDigit(rng); !g.Twins(c).IsEmpty() {
				g[c] = sudoku.Empty
			}
		}
	}
	return g
}

// minimalPuzzle has one solution, and no given to spare.
func minimalPuzzle(rng *rand.Rand) sudoku.Grid {
	var g sudoku.Grid
	for count := None; count == None; {
		g, count = Solve(withGivens(rng, sudoku.Grid{}, 20))
	}
	for _, c := range rng.Perm(len(g)) {
		fewer := g
		fewer[c] = sudoku.Empty
		if _, count := Solve(fewer); count == Unique {
			g = fewer
		}
	}
	return g
}
