package coach

import (
	"slices"
	"testing"

	"mulligan/internal/games/sudoku"
)

func TestBUG(t *testing.T) {
	grid, err := sudoku.ParseGrid(".9813..6..34.6..9.6159473288462197531.3.....95.93.4..6352.9.67.48..5.93296..238.5")
	if err != nil {
		t.Fatal(err)
	}
	b := NewBoard(grid)
	if got := effectsOf(find(t, b, BUG)...); got != nil {
		t.Errorf("with several extra candidates, got %v", got)
	}
	for _, c := range []Candidate{{sudoku.CellAt(4, 3), 7}, {sudoku.CellAt(4, 3), 8}, {sudoku.CellAt(4, 5), 8}} {
		b.Eliminate(c)
	}
	if got, want := effectsOf(find(t, b, BUG)...), expand("r2c6=5"); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	checkExamples(t, BUG, []example{{"one cell with three candidates, the rest with more", "r1c1:123", ""}})
}
