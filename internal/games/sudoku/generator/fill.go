package generator

import (
	"math/rand/v2"

	"mulligan/internal/games/sudoku"
)

// filler fills a grid cell by cell, trying digits at random and backing up at dead ends.
type filler struct {
	layout *sudoku.Layout
	grid   sudoku.Grid
	used   [sudoku.MaxHouses]sudoku.DigitSet
	random *rand.PCG
}

// fullGrid is a random solved grid.
func fullGrid(layout *sudoku.Layout, random *rand.PCG) sudoku.Grid {
	f := filler{layout: layout, random: random}
	f.fill(layout.Cells())
	return f.grid
}

func (f *filler) fill(empty sudoku.CellSet) bool {
	if empty.IsEmpty() {
		return true
	}
	c := f.next(empty)
	digits := make([]sudoku.Digit, 0, 9)
	for d := range f.open(c).All() {
		digits = append(digits, d)
	}
	Shuffle(digits, f.random)
	for _, d := range digits {
		f.grid[c] = d
		f.toggle(c, d)
		if f.fill(empty.Without(c)) {
			return true
		}
		f.toggle(c, d)
	}
	return false
}

// next goes in reading order. With diagonals that meets dead ends too late, so there it takes the tightest cell.
func (f *filler) next(empty sudoku.CellSet) sudoku.Cell {
	best := empty.First()
	if !f.layout.HasDiagonals() {
		return best
	}
	fewest := f.open(best).Len()
	for c := range empty.All() {
		if count := f.open(c).Len(); count < fewest {
			best, fewest = c, count
		}
	}
	return best
}

func (f *filler) open(c sudoku.Cell) sudoku.DigitSet {
	digits := f.layout.Digits()
	for _, h := range f.layout.HousesOf(c) {
		digits &^= f.used[h]
	}
	return digits
}

func (f *filler) toggle(c sudoku.Cell, d sudoku.Digit) {
	for _, h := range f.layout.HousesOf(c) {
		f.used[h] ^= d.Set()
	}
}
