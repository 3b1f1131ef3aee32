package generator

import (
	"math/rand/v2"

	"mulligan/internal/games/sudoku"
)

// Below is a number from 0 to n-1. It draws on the PCG's raw output, which unlike rand.IntN is fixed by its definition.
func Below(n int, random *rand.PCG) int { return int(random.Uint64() % uint64(n)) }

// Shuffle is rand.Shuffle, fixed as Below is.
func Shuffle[T any](items []T, random *rand.PCG) {
	for i := len(items) - 1; i > 0; i-- {
		j := Below(i+1, random)
		items[i], items[j] = items[j], items[i]
	}
}

// anyCell picks one of cells, which must not be empty.
func anyCell(cells sudoku.CellSet, random *rand.PCG) sudoku.Cell {
	for range Below(cells.Len(), random) {
		cells = cells.Without(cells.First())
	}
	return cells.First()
}

// beside are the cells that share an edge with one of cells, and are not among them.
func beside(cells sudoku.CellSet) sudoku.CellSet {
	var near sudoku.CellSet
	for c := range cells.All() {
		near = near.Or(c.Neighbours())
	}
	return near.AndNot(cells)
}
