package solver_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/generator"
	"mulligan/internal/games/sudoku/solver"
)

// countByRules tries every digit in every empty cell, and asks only the rules. It stops at two solutions.
func countByRules(layout *sudoku.Layout, grid sudoku.Grid) (count solver.Count) {
	if !layout.Clashing(grid).IsEmpty() {
		return solver.None
	}
	empty := layout.Cells().AndNot(grid.Filled())
	if empty.IsEmpty() {
		return solver.Unique
	}
	for d := range layout.Candidates(grid)[empty.First()].All() {
		grid[empty.First()] = d
		if count += countByRules(layout, grid); count >= solver.Multiple {
			return solver.Multiple
		}
	}
	return count
}

func TestSolveInAgreesWithTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, variant := range sudoku.Variants[1:] {
		met := map[solver.Count]bool{}
		for seed := range uint64(60) {
			puzzle, err := generator.Variant(t.Context(), variant, sudoku.Easy, seed/6)
			if err != nil {
				t.Fatal(err)
			}
			layout, side := puzzle.Layout, puzzle.Layout.Side()
			grid, _, _ := solver.SolveIn(t.Context(), layout, puzzle.Givens)
			// Emptying whole digits lets them swap, which gives several solutions even with few cells empty.
			for c := range layout.Cells().All() {
				if random.IntN(4) == 0 || seed%3 == 0 && grid[c] <= 2 {
					grid[c] = sudoku.Empty
				}
			}
			if seed%3 == 1 {
				grid[sudoku.CellAt(random.IntN(side), random.IntN(side))] = sudoku.Digit(1 + random.IntN(side))
			}
			if variant == sudoku.VariantKiller && seed%2 == 0 {
				layout, _ = sudoku.NewLayout(sudoku.Plan{Side: 9, Cages: layout.Cages()[:3]})
			}
			solution, count, err := solver.SolveIn(t.Context(), layout, grid)
			solved := layout.InProgress(grid, solution, sudoku.Notes{})
			if want := countByRules(layout, grid); count != want || err != nil || count != solver.None && !solved.Won() {
				t.Errorf("%s: %v and %v, %v; want %v", layout.Line(grid), solution, count, err, want)
			}
			met[count] = true
		}
		if len(met) != 3 {
			t.Errorf("%s: only %v came up", variant, met)
		}
	}
}

func TestSolveInStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, _, err := solver.SolveIn(ctx, sudoku.WithDiagonals, sudoku.Grid{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
