package solver

import (
	"flag"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
)

var puzzleFile = flag.String("puzzles", "", "a `file` for BenchmarkSolve, with one 81-character puzzle a line")

// BenchmarkSolve times one puzzle, with its proof. Add -tags purego to time the portable path.
func BenchmarkSolve(b *testing.B) {
	puzzles := benchmarkPuzzles(b)
	for i := 0; b.Loop(); i++ {
		Solve(puzzles[i%len(puzzles)])
	}
}

func BenchmarkAwkward(b *testing.B) {
	for _, test := range awkward {
		b.Run(test.name, func(b *testing.B) {
			puzzle := parse(b, test.grid)
			for b.Loop() {
				Solve(puzzle)
			}
		})
	}
}

// benchmarkPuzzles are too many for a branch predictor to learn, unless a file says otherwise.
func benchmarkPuzzles(b *testing.B) (puzzles []sudoku.Grid) {
	b.Helper()
	if *puzzleFile == "" {
		rng := rand.New(rand.NewPCG(5, 5))
		for range 5000 {
			puzzles = append(puzzles, minimalPuzzle(rng))
		}
		return puzzles
	}
	text, err := os.ReadFile(*puzzleFile)
	if err != nil {
		b.Fatal(err)
	}
	for line := range strings.FieldsSeq(string(text)) {
		puzzles = append(puzzles, parse(b, line))
	}
	if len(puzzles) == 0 {
		b.Fatalf("%s has no puzzle", *puzzleFile)
	}
	return puzzles
}
