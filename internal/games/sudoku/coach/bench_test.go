package coach_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/generator"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkHint plays puzzles on hints alone and without notes, so that each hint starts from the digits.
func BenchmarkHint(b *testing.B) {
	for _, variant := range sudoku.Variants {
		for _, level := range generator.Levels(variant) {
			b.Run(fmt.Sprint(variant, "/", level), func(b *testing.B) {
				var waits []time.Duration
				for seed := uint64(0); b.Loop(); seed++ {
					puzzle, err := generator.Variant(b.Context(), variant, level, seed)
					if err != nil {
						b.Fatal(err)
					}
					waits = append(waits, playOnHints(b, puzzle)...)
				}
				slices.Sort(waits)
				b.ReportMetric(milliseconds(waits[len(waits)*99/100]), "p99-ms")
				b.ReportMetric(milliseconds(waits[len(waits)-1]), "slowest-ms")
			})
		}
	}
}

func playOnHints(b *testing.B, puzzle generator.Puzzle) (waits []time.Duration) {
	for grid := puzzle.Givens; grid.Filled() != puzzle.Layout.Cells(); {
		start, position := time.Now(), puzzle.Layout.InProgress(puzzle.Givens, grid, sudoku.Notes{})
		hint, err := coach.ToPlacement(b.Context(), coach.BoardOf(&position))
		if waits = append(waits, time.Since(start)); err != nil {
			b.Fatal(err)
		}
		placed := hint[len(hint)-1].Place[0]
		grid[placed.Cell] = placed.Digit
	}
	return waits
}

// BenchmarkExplain explains the extreme puzzles, or those of -corpus.
func BenchmarkExplain(b *testing.B) {
	puzzles := extremePuzzles(b)
	var slowest time.Duration
	for b.Loop() {
		for _, puzzle := range puzzles {
			start := time.Now()
			explain(b, puzzle)
			slowest = max(slowest, time.Since(start))
		}
	}
	b.ReportMetric(milliseconds(b.Elapsed())/float64(b.N*len(puzzles)), "mean-ms")
	b.ReportMetric(milliseconds(slowest), "slowest-ms")
}
