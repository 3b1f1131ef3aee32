package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// geometry is a layout in the shapes that finders need.
type geometry struct {
	layout     *sudoku.Layout
	ofKind     [sudoku.Diagonal + 1][]sudoku.House
	lines      []sudoku.House                  // rows, then columns
	boxesFirst []sudoku.House                  // every house, as the eye takes them in
	members    [sudoku.MaxHouses][]sudoku.Cell // in reading order
	seats      perCandidate[[]seat]            // the cell's choice, then those of its houses
	areas      []area                          // where there are cages, for the rule of 45
}

// sharedGeometries are those of the layouts that many puzzles have.
var sharedGeometries = map[*sudoku.Layout]*geometry{
	sudoku.Classic: newGeometry(sudoku.Classic), sudoku.WithDiagonals: newGeometry(sudoku.WithDiagonals),
	sudoku.Small4x4: newGeometry(sudoku.Small4x4), sudoku.Small6x6: newGeometry(sudoku.Small6x6),
}

func geometryOf(layout *sudoku.Layout) *geometry {
	if g, shared := sharedGeometries[layout]; shared {
		return g
	}
	return newGeometry(layout)
}

func newGeometry(layout *sudoku.Layout) *geometry {
	g := &geometry{layout: layout}
	for _, h := range layout.Houses() {
		g.ofKind[h.Kind()] = append(g.ofKind[h.Kind()], h)
		g.members[h] = slices.AppendSeq(make([]sudoku.Cell, 0, 9), g.cellsOf(h).All())
	}
	g.lines = slices.Concat(g.ofKind[sudoku.Row], g.ofKind[sudoku.Column])
	g.boxesFirst = slices.Concat(g.ofKind[sudoku.Box], g.lines, g.ofKind[sudoku.Diagonal])
	side := layout.Side()
	seats := make([]seat, 0, side*side*(side+len(layout.Houses())))
	for c := range layout.Cells().All() {
		for d := range layout.Digits().All() {
			start := len(seats)
			seats = append(seats, seat{digitOf(c), slots(d.Set())})
			for _, h := range layout.HousesOf(c) {
				seats = append(seats, seat{placeOf(d, h), 1 << slices.Index(g.members[h], c)})
			}
			*g.seats.at(Candidate{c, d}) = seats[start:]
		}
	}
	if hasCages(layout) {
		g.areas = g.listAreas()
	}
	return g
}

var lineKinds = [...]sudoku.HouseKind{sudoku.Row, sudoku.Column}

// across is Column for Row, and Row for Column.
func across(kind sudoku.HouseKind) sudoku.HouseKind { return sudoku.Row + sudoku.Column - kind }

func (g *geometry) cellsOf(h sudoku.House) sudoku.CellSet { return g.layout.HouseCells(h) }
func (g *geometry) peers(c sudoku.Cell) sudoku.CellSet    { return g.layout.Peers(c) }
func (g *geometry) seatsOf(c Candidate) []seat            { return *g.seats.at(c) }
func (g *geometry) sees(a, b sudoku.Cell) bool            { return g.peers(a).Has(b) }

// houseOf is the row, column or box that c lies in.
func (g *geometry) houseOf(c sudoku.Cell, kind sudoku.HouseKind) sudoku.House {
	return g.layout.HousesOf(c)[kind]
}

func (g *geometry) within(cells sudoku.CellSet, h sudoku.House) bool {
	return cells.AndNot(g.cellsOf(h)).IsEmpty()
}

// seeingAll are the common peers of cells, which must not be empty.
func (g *geometry) seeingAll(cells sudoku.CellSet) sudoku.CellSet {
	common := g.peers(cells.First())
	for c := range cells.All() {
		common = common.And(g.peers(c))
	}
	return common
}

func (g *geometry) seeingAny(cells sudoku.CellSet) sudoku.CellSet {
	var peers sudoku.CellSet
	for c := range cells.All() {
		peers = peers.Or(g.peers(c))
	}
	return peers
}

// housesHolding are the houses that hold all of cells, which must not be empty.
func (g *geometry) housesHolding(cells sudoku.CellSet) []sudoku.House {
	houses := slices.Clone(g.layout.HousesOf(cells.First()))
	return slices.DeleteFunc(houses, func(h sudoku.House) bool { return !g.within(cells, h) })
}

// union is every cell of the houses.
func (g *geometry) union(houses []sudoku.House) sudoku.CellSet {
	var cells sudoku.CellSet
	for _, h := range houses {
		cells = cells.Or(g.cellsOf(h))
	}
	return cells
}

// otherCorners completes a rectangle: the corner in first's row, and the one in its column.
func otherCorners(first, opposite sudoku.Cell) (inRow, inColumn sudoku.Cell) {
	return sudoku.CellAt(first.Row(), opposite.Column()), sudoku.CellAt(opposite.Row(), first.Column())
}

// inTwoBoxes reports whether two cells are opposite corners of a rectangle with a whole side in each of two boxes.
func (g *geometry) inTwoBoxes(first, opposite sudoku.Cell) bool {
	inRow, inColumn := otherCorners(first, opposite)
	a, b, c, d := g.layout.BoxOf(first), g.layout.BoxOf(inRow), g.layout.BoxOf(inColumn), g.layout.BoxOf(opposite)
	return first != inRow && first != inColumn && a != d && (a == b && c == d || a == c && b == d)
}
