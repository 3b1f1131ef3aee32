package generator

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/solver"
)

func TestVariantsAreProperAndFrozen(t *testing.T) {
	want := map[sudoku.Variant]string{
		sudoku.Variant4x4: "5dc14be245c47f38", sudoku.Variant6x6: "9bb013340c9eda96", sudoku.VariantDiagonal: "8217fdc772dce416",
		sudoku.VariantJigsaw: "0aac56c9653ef1f3", sudoku.VariantKiller: "de2acaedd128bdbc",
	}
	for _, variant := range sudoku.Variants[1:] {
		hash := sha256.New()
		for _, level := range Levels(variant) {
			for seed := range uint64(6) {
				puzzle, err := Variant(t.Context(), variant, level, seed)
				if err != nil {
					t.Fatal(err)
				}
				fmt.Fprintln(hash, puzzle)
				layout, givens, err := sudoku.ParsePuzzle(puzzle.String())
				if err != nil || layout.Variant() != variant {
					t.Fatalf("%v: %v", puzzle, err)
				}
				_, count, _ := solver.SolveIn(t.Context(), layout, givens)
				if rating, err := coach.Start(layout, givens).Rate(t.Context()); count != solver.Unique || rating.Level != level || err != nil {
					t.Errorf("%v has %v solutions and is %v, %v; want %v", puzzle, count, rating.Level, err, level)
				}
			}
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want[variant] {
			t.Errorf("the %s puzzles hash to %s, want %s", variant, got, want[variant])
		}
	}
}

func TestExtremePuzzlesNeedNoForcingChain(t *testing.T) {
	for seed, want := range []string{
		".....9.1..5.17....9....2.6.5....87..49.....52..74....1.3.2....4....14.8..8.9.....",
		"4..8..5..2.3.9.4...6...4....3..16.....7...1.....47..9....2...5...9.4.2.7..5..1..4",
		"..23..97.........58...4....3.5.9..1..4.5.1.8..1..6.5.7....5...16.........93..42..",
	} {
		puzzle := generate(t, sudoku.Extreme, uint64(seed))
		rating, err := coach.NewBoard(puzzle).Rate(t.Context())
		if puzzle.String() != want || err != nil || rating.Level != sudoku.Extreme || rating.Technique == coach.ForcingChain {
			t.Errorf("seed %d gives %v, rated %+v, %v", seed, puzzle, rating, err)
		}
	}
}

func BenchmarkVariant(b *testing.B) {
	for _, variant := range sudoku.Variants[1:] {
		for _, level := range Levels(variant) {
			b.Run(fmt.Sprint(variant, "/", level), func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					if _, err := Variant(b.Context(), variant, level, seed); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
