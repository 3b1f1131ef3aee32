package sudoku

// HouseKind tells rows, columns, boxes and diagonals apart.
type HouseKind uint8

// The kinds of house.
const (
	Row HouseKind = iota
	Column
	Box
	Diagonal // index 0 starts at the top left, and 1 at the top right
	Region   // what Layout.Kind calls a jigsaw's boxes; they are numbered as boxes
)

func (k HouseKind) String() string {
	return [...]string{"row", "column", "box", "diagonal", "region"}[k]
}

// House is the house of this kind at an index counted from 0.
func (k HouseKind) House(index int) House { return House(int(k)*9 + index) }

// House is a row, column, box or diagonal: cells that hold each digit once.
type House uint8

const (
	// Houses is the number of classic houses; `for h := range Houses` visits rows, columns, then boxes.
	Houses House = 27
	// MaxHouses is above every house of every layout.
	MaxHouses = Houses + 2
)

// Kind is Row, Column, Box or Diagonal.
func (h House) Kind() HouseKind { return HouseKind(h / 9) }

// Index counts from 0 among the houses of one kind.
func (h House) Index() int { return int(h % 9) }

// Cells are the house's nine cells on the classic board.
func (h House) Cells() CellSet { return classic.houseCells[h] }
