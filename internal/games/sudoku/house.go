package sudoku

// HouseKind tells rows, columns and boxes apart.
type HouseKind uint8

// The kinds of house.
const (
	Row HouseKind = iota
	Column
	Box
)

func (k HouseKind) String() string { return [...]string{"row", "column", "box"}[k] }

// House is the house of this kind at an index counted from 0.
func (k HouseKind) House(index int) House { return House(int(k)*9 + index) }

// House is a row, column or box: nine cells that hold each digit once.
type House uint8

// Houses is the number of houses; `for h := range Houses` visits rows, columns, then boxes.
const Houses House = 27

// Kind is Row, Column or Box.
func (h House) Kind() HouseKind { return HouseKind(h / 9) }

// Index counts from 0 among the houses of one kind.
func (h House) Index() int { return int(h % 9) }

// Cells are the house's nine cells.
func (h House) Cells() CellSet { return houseCells[h] }

var houseCells, peers = geometry()

func geometry() (houses [Houses]CellSet, seen [Cells]CellSet) {
	for c := range Cells {
		for _, h := range c.Houses() {
			houses[h] = houses[h].With(c)
		}
	}
	for c := range Cells {
		for _, h := range c.Houses() {
			seen[c] = seen[c].Or(houses[h]).Without(c)
		}
	}
	return houses, seen
}
