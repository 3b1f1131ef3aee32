package coach_test

import (
	"slices"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
)

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// BenchmarkHint plays puzzles on hints alone and without notes, so that each hint starts from the digits.
func BenchmarkHint(b *testing.B) {
	for level := range sudoku.Extreme {
		b.Run(level.String(), func(b *testing.B) {
			puzzles := generated(b, level, 200)
			var waits []time.Duration
			for b.Loop() {
				for _, grid := range puzzles {
					for grid.Filled().Len() < len(grid) {
						start := time.Now()
						hint, err := coach.ToPlacement(b.Context(), coach.NewBoard(grid))
						if waits = append(waits, time.Since(start)); err != nil {
							b.Fatal(err)
						}
						placed := hint[len(hint)-1].Place[0]
						grid[placed.Cell] = placed.Digit
					}
				}
			}
			slices.Sort(waits)
			b.ReportMetric(milliseconds(waits[len(waits)*99/100]), "p99-ms")
			b.ReportMetric(milliseconds(waits[len(waits)-1]), "slowest-ms")
		})
	}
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
