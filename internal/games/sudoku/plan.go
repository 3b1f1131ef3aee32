package sudoku

import (
	"cmp"
	"fmt"
	"slices"
)

// Plan describes a layout to be made.
type Plan struct {
	Side      int
	BoxTall   int       // 0 for the usual box: 2 tall on the small boards, 3 on the large
	Regions   []CellSet // a jigsaw's, in place of boxes
	Diagonals bool
	Cages     []Cage // they need not cover the board
}

// Fault says what is wrong with a plan or a game ID.
type Fault string

// The faults.
const (
	OtherSize  Fault = "size"    // the side is not 4, 6 or 9
	BadRegions Fault = "regions" // they do not divide the board into connected parts of the right size
	BadCages   Fault = "cages"   // one overlaps another, is in pieces, or has a sum that its digits cannot make
	BadGivens  Fault = "givens"  // too few, too many, or a digit above the side
	BadID      Fault = "id"      // not spelt as a game ID
)

// LayoutError is the error for a plan or a game ID that gives no puzzle.
type LayoutError struct {
	Fault Fault
	Side  int // 0 if unknown
}

func (e LayoutError) Error() string {
	return fmt.Sprintf("a Sudoku of side %d has a fault in its %s", e.Side, e.Fault)
}

// NewLayout checks a plan and makes its layout. A plan for a shared layout gives that one, so
// `layout == Classic` tells whether the classic solver applies.
func NewLayout(p Plan) (*Layout, error) {
	switch {
	case p.Side != 4 && p.Side != 6 && p.Side != 9:
		return nil, LayoutError{OtherSize, p.Side}
	case !p.hasSoundBoxes():
		return nil, LayoutError{BadRegions, p.Side}
	case !p.hasSoundCages():
		return nil, LayoutError{BadCages, p.Side}
	}
	l := p.build()
	for _, shared := range []*Layout{Classic, Small4x4, Small6x6, WithDiagonals} {
		if len(l.cages) == 0 && l.houseCells == shared.houseCells {
			return shared, nil
		}
	}
	return l, nil
}

func (p Plan) hasSoundBoxes() bool {
	if p.Regions == nil {
		return p.BoxTall == 0 || p.BoxTall > 1 && p.BoxTall < p.Side && p.Side%p.BoxTall == 0
	}
	var covered CellSet
	for _, region := range p.Regions {
		if region.Len() != p.Side || !region.IsConnected() {
			return false
		}
		covered = covered.Or(region)
	}
	return len(p.Regions) == p.Side && covered == rectangle(0, 0, p.Side, p.Side)
}

func (p Plan) hasSoundCages() bool {
	free := rectangle(0, 0, p.Side, p.Side)
	for _, cage := range p.Cages {
		n := cage.Cells.Len()
		least := n * (n + 1) / 2
		most := least + n*(p.Side-n)
		fits := n <= p.Side && cage.Cells.IsConnected() && cage.Cells.AndNot(free).IsEmpty()
		if !fits || cage.Sum != 0 && (cage.Sum < least || cage.Sum > most) {
			return false
		}
		free = free.AndNot(cage.Cells)
	}
	return true
}

func (p Plan) build() *Layout {
	l := &Layout{side: p.Side, cells: rectangle(0, 0, p.Side, p.Side)}
	regions := slices.SortedFunc(slices.Values(p.Regions), byFirstCell)
	if regions == nil {
		l.boxTall = cmp.Or(p.BoxTall, p.Side/4+1)
		l.boxWide = p.Side / l.boxTall
		for i := range p.Side {
			regions = append(regions, rectangle(i/l.boxTall*l.boxTall, i%l.boxTall*l.boxWide, l.boxTall, l.boxWide))
		}
	}
	for i := range p.Side {
		l.houseCells[Row.House(i)] = rectangle(i, 0, 1, p.Side)
		l.houseCells[Column.House(i)] = rectangle(0, i, p.Side, 1)
		l.houseCells[Box.House(i)] = regions[i]
		if p.Diagonals {
			falling, rising := &l.houseCells[Diagonal.House(0)], &l.houseCells[Diagonal.House(1)]
			*falling, *rising = falling.With(CellAt(i, i)), rising.With(CellAt(i, p.Side-1-i))
		}
	}
	for h := range MaxHouses {
		l.addHouse(h)
	}
	for _, cage := range slices.SortedFunc(slices.Values(p.Cages), func(a, b Cage) int { return byFirstCell(a.Cells, b.Cells) }) {
		l.addCage(cage)
	}
	return l
}

func (l *Layout) addHouse(h House) {
	cells := l.houseCells[h]
	if cells.IsEmpty() {
		return
	}
	l.houses = append(l.houses, h)
	for c := range cells.All() {
		l.housesOf[c] = slices.Clip(append(l.housesOf[c], h))
		l.peers[c] = l.peers[c].Or(cells).Without(c)
	}
}

func (l *Layout) addCage(cage Cage) {
	if cage.Cells.Len() == 1 && cage.Sum == 0 {
		return // it says nothing; a game ID spells a cell outside all cages so
	}
	l.cages = append(l.cages, cage)
	for c := range cage.Cells.All() {
		l.cageOf[c] = uint8(len(l.cages))
		l.peers[c] = l.peers[c].Or(cage.Cells).Without(c)
	}
}

func byFirstCell(a, b CellSet) int { return cmp.Compare(a.First(), b.First()) }

func rectangle(top, left, tall, wide int) CellSet {
	var cells CellSet
	for i := range tall * wide {
		cells = cells.With(CellAt(top+i/wide, left+i%wide))
	}
	return cells
}
