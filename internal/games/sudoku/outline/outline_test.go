package outline

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mulligan/internal/games/sudoku"
)

func TestAnLHasSixSides(t *testing.T) {
	l := sudoku.CellAt(0, 0).Set().With(sudoku.CellAt(1, 0)).With(sudoku.CellAt(1, 1))
	want := []Stroke{
		{.25, .25, .75, .25}, {.25, .25, .25, 1.75}, {.75, .25, .75, 1.25}, {.25, 1.75, 1.75, 1.75}, {.75, 1.25, 1.75, 1.25}, {1.75, 1.25, 1.75, 1.75},
	}
	if got := Of(l, 0.25); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestEveryOutlineIsClosed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var cells sudoku.CellSet
		for range 40 {
			cells = cells.With(sudoku.Cell(random.IntN(81)))
		}
		ends := map[[2]float64]int{}
		for _, s := range Of(cells, 0.125) {
			ends[[2]float64{s.X0, s.Y0}]++
			ends[[2]float64{s.X1, s.Y1}]++
		}
		for point, count := range ends {
			if count != 2 {
				t.Fatalf("%d strokes end at %v", count, point)
			}
		}
	}
}

func TestACageLeavesRoomForItsSum(t *testing.T) {
	cells := sudoku.CellAt(0, 1).Set().With(sudoku.CellAt(1, 0)).With(sudoku.CellAt(1, 1))
	dashes := Cage(cells, 0.4, 0.3, 0.15)
	if len(dashes) < 30 || slices.ContainsFunc(dashes, func(s Stroke) bool { return s.X0 >= 1 && s.X0 < 1.399 && s.Y0 < 0.299 }) {
		t.Errorf("got %v", dashes)
	}
}
