package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// houseCells lists each house's cells in reading order.
var houseCells = func() (cells [sudoku.Houses][]sudoku.Cell) {
	for h := range sudoku.Houses {
		cells[h] = slices.Collect(h.Cells().All())
	}
	return cells
}()

// boxesFirst orders the houses as the eye takes them in.
var boxesFirst = slices.Concat(
	slots(sudoku.AllDigits).houses(sudoku.Box),
	slots(sudoku.AllDigits).houses(sudoku.Row),
	slots(sudoku.AllDigits).houses(sudoku.Column))

var lineKinds = [...]sudoku.HouseKind{sudoku.Row, sudoku.Column}

// across is Column for Row, and Row for Column.
func across(kind sudoku.HouseKind) sudoku.HouseKind { return sudoku.Row + sudoku.Column - kind }

// houseOf is the house of a kind that c lies in.
func houseOf(c sudoku.Cell, kind sudoku.HouseKind) sudoku.House { return c.Houses()[kind] }

func sees(a, b sudoku.Cell) bool { return a.Peers().Has(b) }

func within(cells sudoku.CellSet, h sudoku.House) bool { return cells.AndNot(h.Cells()).IsEmpty() }

// seeingAll are the common peers of cells, which must not be empty.
func seeingAll(cells sudoku.CellSet) sudoku.CellSet {
	common := cells.First().Peers()
	for c := range cells.All() {
		common = common.And(c.Peers())
	}
	return common
}

// housesHolding are the houses that hold all of cells, which must not be empty.
func housesHolding(cells sudoku.CellSet) []sudoku.House {
	houses := cells.First().Houses()
	return slices.DeleteFunc(houses[:], func(h sudoku.House) bool { return !within(cells, h) })
}
