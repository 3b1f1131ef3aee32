package generator

import (
	"math/rand/v2"

	"mulligan/internal/games/sudoku"
)

// filler fills a grid in reading order, trying digits at random and backing up at dead ends.
type filler struct {
	grid   sudoku.Grid
	used   [sudoku.Houses]sudoku.DigitSet
	random *rand.PCG
}

// fullGrid is a random solved grid.
func fullGrid(random *rand.PCG) sudoku.Grid {
	f := filler{random: random}
	f.fillFrom(0)
	return f.grid
}

func (f *filler) fillFrom(c sudoku.Cell) bool {
	if c == sudoku.Cells {
		return true
	}
	houses := c.Houses()
	digits := make([]sudoku.Digit, 0, 9)
	for d := range (sudoku.AllDigits &^ (f.used[houses[0]] | f.used[houses[1]] | f.used[houses[2]])).All() {
		digits = append(digits, d)
	}
	shuffle(digits, f.random)
	for _, d := range digits {
		f.grid[c] = d
		f.toggle(houses, d)
		if f.fillFrom(c + 1) {
			return true
		}
		f.toggle(houses, d)
	}
	return false
}

func (f *filler) toggle(houses [3]sudoku.House, d sudoku.Digit) {
	for _, h := range houses {
		f.used[h] ^= d.Set()
	}
}
