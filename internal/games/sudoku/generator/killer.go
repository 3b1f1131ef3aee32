package generator

import (
	"context"
	"math/rand/v2"
	"slices"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/solver"
)

// cageSizes are drawn from at each level. The last is also the most that a cage grows to by taking in a lone cell.
var cageSizes = [...][]int{
	sudoku.Easy:   {2, 2, 2, 2, 3},
	sudoku.Medium: {2, 2, 2, 3, 3, 4},
	sudoku.Hard:   {2, 2, 3, 3, 4},
}

// killer cuts a solved grid into cages of two cells or more. Only an easy one has givens.
func killer(ctx context.Context, level sudoku.Level, random *rand.PCG) (Puzzle, error) {
	solution := fullGrid(sudoku.Classic, random)
	for {
		cages := cut(solution, cageSizes[level], random)
		if cages == nil {
			continue
		}
		layout, err := sudoku.NewLayout(sudoku.Plan{Side: 9, Cages: cages})
		if err != nil {
			return Puzzle{}, err
		}
		if level == sudoku.Easy {
			return ease(ctx, layout, solution, random)
		}
		if _, count, err := solver.SolveIn(ctx, layout, sudoku.Grid{}); count == solver.Unique || err != nil {
			return Puzzle{Layout: layout}, err
		}
	}
}

// ease gives a digit wherever the easy techniques run out. They assume no uniqueness, so what they solve has one solution.
func ease(ctx context.Context, layout *sudoku.Layout, solution sudoku.Grid, random *rand.PCG) (Puzzle, error) {
	puzzle := Puzzle{Layout: layout}
	for b := coach.Start(layout, puzzle.Givens); ; {
		if solved, err := b.Advance(ctx, sudoku.Easy); solved || err != nil {
			return puzzle, err
		}
		c := anyCell(layout.Cells().AndNot(b.Grid().Filled()), random)
		puzzle.Givens[c] = solution[c]
		b.Apply(coach.Step{Place: []coach.Candidate{{Cell: c, Digit: solution[c]}}})
	}
}

// cut grows cages from random cells. It returns nil if a cell is left that no cage can take.
func cut(solution sudoku.Grid, sizes []int, random *rand.PCG) []sudoku.Cage {
	var holding [10]sudoku.CellSet
	for c, d := range solution {
		holding[d] = holding[d].With(sudoku.Cell(c))
	}
	// room are the cells that a cage could take next.
	room := func(cage sudoku.Cage) sudoku.CellSet {
		near := beside(cage.Cells)
		for c := range cage.Cells.All() {
			near = near.AndNot(holding[solution[c]])
		}
		return near
	}
	var cages []sudoku.Cage
	free := sudoku.Classic.Cells()
	take := func(cage *sudoku.Cage, c sudoku.Cell) {
		cage.Cells, cage.Sum, free = cage.Cells.With(c), cage.Sum+int(solution[c]), free.Without(c)
	}
	for !free.IsEmpty() {
		var cage sudoku.Cage
		first := mostEnclosed(free, random)
		take(&cage, first)
		for size := sizes[Below(len(sizes), random)]; cage.Cells.Len() < size && !room(cage).And(free).IsEmpty(); {
			take(&cage, anyCell(room(cage).And(free), random))
		}
		if cage.Cells.Len() > 1 {
			cages = append(cages, cage)
			continue
		}
		host := slices.IndexFunc(cages, func(cage sudoku.Cage) bool { return cage.Cells.Len() < sizes[len(sizes)-1] && room(cage).Has(first) })
		if host < 0 {
			return nil
		}
		take(&cages[host], first)
	}
	return cages
}

// mostEnclosed is one of the free cells with the fewest free neighbours. Starting there leaves few cells alone.
func mostEnclosed(free sudoku.CellSet, random *rand.PCG) sudoku.Cell {
	var byNeighbours [5]sudoku.CellSet
	for c := range free.All() {
		count := c.Neighbours().And(free).Len()
		byNeighbours[count] = byNeighbours[count].With(c)
	}
	return anyCell(byNeighbours[slices.IndexFunc(byNeighbours[:], func(cells sudoku.CellSet) bool { return !cells.IsEmpty() })], random)
}
