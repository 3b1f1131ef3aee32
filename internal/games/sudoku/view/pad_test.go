package view

import (
	"testing"

	"mulligan/internal/games/sudoku"
)

func TestNinePlacedAreDoneOnlyWithoutAClash(t *testing.T) {
	var grid sudoku.Grid
	for row := range 9 {
		grid[sudoku.CellAt(row, (row*3+row/3)%9)] = 5
	}
	if count := tallies(sudoku.Classic, grid); !count[5].done() || count[4].done() || count[4].left != 9 {
		t.Errorf("fives %+v, fours %+v", count[5], count[4])
	}
	grid[0], grid[1] = sudoku.Empty, 5
	if fives := tallies(sudoku.Classic, grid)[5]; fives.done() || fives.left != 0 {
		t.Errorf("nine fives with a clash: %+v", fives)
	}
}
