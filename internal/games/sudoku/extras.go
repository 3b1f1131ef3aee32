package sudoku

import (
	"encoding/binary"
	"iter"
)

// extra is what a cell may hold besides a digit or notes.
type extra struct {
	corners, colours DigitSet
	depth            uint8 // of the guess that its entry belongs to
}

// extras lists the cells that have an extra, in four bytes each. As a string it costs a game
// without any nothing, is shared by the steps that leave it alone, and compares by content.
type extras string

func (x extras) all() iter.Seq2[Cell, extra] {
	return func(yield func(Cell, extra) bool) {
		for ; x != ""; x = x[4:] {
			bits := binary.LittleEndian.Uint32([]byte(x[:4]))
			if !yield(Cell(x[0]), extra{DigitSet(bits>>8) & AllDigits, DigitSet(bits>>17) & AllDigits, uint8(bits >> 26)}) {
				return
			}
		}
	}
}

func (x extras) at(c Cell) extra {
	for cell, e := range x.all() {
		if cell == c {
			return e
		}
	}
	return extra{}
}

// changed is x after change has been made to each of cells.
func (x extras) changed(cells CellSet, change func(*extra)) extras {
	var table [Cells]extra
	for c, e := range x.all() {
		table[c] = e
	}
	for c := range cells.All() {
		change(&table[c])
	}
	packed := make([]byte, 0, 4*int(Cells))
	for c, e := range table {
		if e != (extra{}) {
			packed = binary.LittleEndian.AppendUint32(packed, uint32(c)|uint32(e.corners)<<8|uint32(e.colours)<<17|uint32(e.depth)<<26)
		}
	}
	if string(packed) == string(x) {
		return x
	}
	return extras(packed)
}
