package generator

import (
	"math/rand/v2"
	"slices"

	"mulligan/internal/games/sudoku"
)

// A jigsaw's outlines are a little longer than a box's 12 edges, but not those of snakes.
const (
	jigsawTrades   = 40
	longestOutline = 18
)

// regions are a jigsaw in the making, and a grid that solves it.
type regions struct {
	grid   sudoku.Grid
	cells  [9]sudoku.CellSet
	random *rand.PCG
}

// jigsaw bends the boxes of a solved grid. Two regions trade cells that hold the same digit, so the grid
// stays a solution, and no search is spent on regions that have none.
func jigsaw(solved sudoku.Grid, random *rand.PCG) Puzzle {
	r := regions{grid: solved, random: random}
	for i := range r.cells {
		r.cells[i] = sudoku.Box.House(i).Cells()
	}
	isRectangle := func(cells sudoku.CellSet) bool { return outline(cells) == 12 }
	for trades, tries := 0, 0; trades < jigsawTrades || slices.ContainsFunc(r.cells[:], isRectangle); tries++ {
		if r.trade() {
			trades++
		} else if tries%4 == 0 {
			r.stir()
		}
	}
	layout, err := sudoku.NewLayout(sudoku.Plan{Side: 9, Regions: r.cells[:]})
	if err != nil {
		panic(err) // trades keep each region's size and keep it whole
	}
	return Puzzle{layout, r.grid}
}

func (r *regions) holding(c sudoku.Cell) *sudoku.CellSet {
	return &r.cells[slices.IndexFunc(r.cells[:], func(cells sudoku.CellSet) bool { return cells.Has(c) })]
}

// trade has a random region take a cell beside it, and give its own cell of that digit in return.
func (r *regions) trade() bool {
	taker := &r.cells[Below(len(r.cells), r.random)]
	taken := anyCell(beside(*taker), r.random)
	giver := r.holding(taken)
	for given := range taker.All() {
		if r.grid[given] != r.grid[taken] || given.Neighbours().And(*giver).IsEmpty() {
			continue
		}
		p, q := taker.Without(given).With(taken), giver.Without(taken).With(given)
		if p.IsConnected() && q.IsConnected() && max(outline(p), outline(q)) <= longestOutline {
			*taker, *giver = p, q
			return true
		}
	}
	return false
}

// stir swaps two digits in a closed set of their cells, which gives another solution and so other trades.
func (r *regions) stir() {
	start := sudoku.Cell(Below(int(sudoku.Cells), r.random))
	x, y := r.grid[start], sudoku.Digit(1+Below(9, r.random))
	var holders sudoku.CellSet
	for c := range sudoku.Cells {
		if r.grid[c] == x || r.grid[c] == y {
			holders = holders.With(c)
		}
	}
	for pending := start.Set(); !pending.IsEmpty(); {
		c := pending.First()
		r.grid[c], holders = x+y-r.grid[c], holders.Without(c)
		seen := sudoku.Row.House(c.Row()).Cells().Or(sudoku.Column.House(c.Column()).Cells()).Or(*r.holding(c))
		pending = pending.Or(seen).And(holders)
	}
}

// outline counts the edges around the cells.
func outline(cells sudoku.CellSet) int {
	edges := 0
	for c := range cells.All() {
		edges += 4 - c.Neighbours().And(cells).Len()
	}
	return edges
}
