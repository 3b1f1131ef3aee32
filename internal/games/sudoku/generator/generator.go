// Package generator makes Sudoku puzzles of a given level.
//
// It fills a grid at random, then empties cells in pairs, symmetric about the centre,
// for as long as one solution remains. If the coach gives the result another level, it
// starts again. Only the seed and counts of solutions steer it, never which solution
// the solver meets first, so a seed gives the same puzzle on every platform.
package generator

import (
	"context"
	"fmt"
	"math/rand/v2"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/solver"
)

// fewestGivens is where digging stops at each level that is generated. The easier
// levels keep more givens than they need, so that the next digit is quick to find.
var fewestGivens = [...]int{
	sudoku.Beginner: coach.BeginnerGivens + 2,
	sudoku.Easy:     30,
	sudoku.Medium:   0,
	sudoku.Hard:     0,
	sudoku.Expert:   0,
}

// Generate returns the puzzle for a seed: symmetric, with one solution, and of exactly this level.
func Generate(ctx context.Context, level sudoku.Level, seed uint64) (sudoku.Grid, error) {
	if int(level) >= len(fewestGivens) {
		return sudoku.Grid{}, fmt.Errorf("puzzles are generated only up to the level %v", sudoku.Expert)
	}
	random := rand.NewPCG(seed, uint64(level))
	for {
		puzzle, err := dig(ctx, fullGrid(random), fewestGivens[level], random)
		if err != nil {
			return sudoku.Grid{}, err
		}
		if ok, err := coach.NewBoard(puzzle).HasLevel(ctx, level); err != nil {
			return sudoku.Grid{}, err
		} else if ok {
			return puzzle, nil
		}
	}
}

// dig empties each pair of opposite cells that can go without admitting a second solution.
func dig(ctx context.Context, puzzle sudoku.Grid, fewest int, random *rand.PCG) (sudoku.Grid, error) {
	var firstHalf [sudoku.Cells/2 + 1]sudoku.Cell
	for i := range firstHalf {
		firstHalf[i] = sudoku.Cell(i)
	}
	shuffle(firstHalf[:], random)
	for _, c := range firstHalf {
		if err := ctx.Err(); err != nil {
			return puzzle, err
		}
		fewer := puzzle
		fewer[c], fewer[sudoku.Cells-1-c] = sudoku.Empty, sudoku.Empty
		if fewer.Filled().Len() < fewest {
			continue
		}
		if _, count := solver.Solve(fewer); count == solver.Unique {
			puzzle = fewer
		}
	}
	return puzzle, nil
}

// shuffle draws on the PCG's raw output, which unlike rand.Shuffle is fixed by its definition.
func shuffle[T any](items []T, random *rand.PCG) {
	for i := len(items) - 1; i > 0; i-- {
		j := random.Uint64() % uint64(i+1)
		items[i], items[j] = items[j], items[i]
	}
}
