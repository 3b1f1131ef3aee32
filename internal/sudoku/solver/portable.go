package solver

import (
	"math/bits"

	"mulligan/internal/sudoku"
)

// A band is three rows, held as 27 bits in reading order.
const (
	wholeBand = 1<<27 - 1
	firstRow  = 1<<9 - 1
	everyRow  = 1 | 1<<9 | 1<<18
)

type board struct {
	places  [3][9]uint32 // where each digit may go, by band
	checked [3][9]uint32 // places as they were when last narrowed
	open    [3]uint32    // cells without a digit
}

var (
	rowTriads [512]uint8
	supported [512]uint32
	claimed   [512]uint32
	loneRows  [512]uint32
)

func init() {
	for set := range uint32(512) {
		for i := range 3 {
			three := set >> (3 * i) & 7
			if three != 0 {
				rowTriads[set] |= 1 << i
			}
			if bits.OnesCount32(three) == 1 {
				claimed[set] |= three << (3 * i) * everyRow
				loneRows[set] |= firstRow << (9 * i)
			}
		}
		for _, p := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if set>>p[0]&(set>>(3+p[1]))&(set>>(6+p[2]))&1 != 0 {
				supported[set] |= 7<<(3*p[0]) | 7<<(9+3*p[1]) | 7<<(18+3*p[2])
			}
		}
	}
}

func triads(m uint32) uint32 {
	return (uint32(rowTriads[m&511]) | uint32(rowTriads[m>>9&511])<<3 | uint32(rowTriads[m>>18&511])<<6) & 511
}

func (b *board) narrow() bool {
	for changed := true; changed; {
		changed = false
		for band := range 3 {
			for d := range 9 {
				m := b.places[band][d]
				if m == b.checked[band][d] {
					continue
				}
				changed = true
				if m &= supported[triads(m)]; m == 0 {
					return false
				}
				taken := claimed[(m|m>>9|m>>18)&511]
				b.places[(band+1)%3][d] &^= taken
				b.places[(band+2)%3][d] &^= taken
				if placed := m & taken & loneRows[triads(m)] & b.open[band]; placed != 0 {
					b.open[band] &^= placed
					for other := range 9 {
						b.places[band][other] &^= placed
					}
				}
				b.places[band][d], b.checked[band][d] = m, m
			}
		}
	}
	return true
}

func (b *board) place(band, d int, cell uint32) {
	b.places[band][d] &^= firstRow << (bits.TrailingZeros32(cell) / 9 * 9) &^ cell
}

func (b *board) search(solution *sudoku.Grid, found Count) Count {
	for {
		if !b.narrow() {
			return found
		}
		if b.open[0]|b.open[1]|b.open[2] == 0 {
			for band := range 3 {
				for d, m := range b.places[band] {
					for ; m != 0; m &= m - 1 {
						solution[27*band+bits.TrailingZeros32(m)] = sudoku.Digit(d + 1)
					}
				}
			}
			return found + 1
		}
		var pairs [3]uint32
		forced := false
		for band := range 3 {
			var one, two, three uint32
			for _, m := range &b.places[band] {
				three |= two & m
				two |= one & m
				one |= m
			}
			if one != wholeBand {
				return found
			}
			pairs[band] = two &^ three
			for singles := b.open[band] &^ two; singles != 0; singles &= singles - 1 {
				forced = true
				for d, m := range &b.places[band] {
					if cell := m & singles & -singles; cell != 0 {
						b.place(band, d, cell)
					}
				}
			}
		}
		if forced {
			continue
		}
		if pairs == [3]uint32{} {
			pairs = b.open
		}
		band, d := 0, 0
		for pairs[band] == 0 {
			band++
		}
		cell := pairs[band] & -pairs[band]
		for b.places[band][d]&cell == 0 {
			d++
		}
		guess := *b
		guess.place(band, d, cell)
		if found = guess.search(solution, found); found == Multiple {
			return found
		}
		b.places[band][d] &^= cell
	}
}

func solvePortable(puzzle, solution *sudoku.Grid) Count {
	var b board
	for band := range 3 {
		b.open[band] = wholeBand
		var given [10]uint32
		for i, d := range puzzle[27*band:][:27] {
			if d > 9 {
				return None
			}
			given[d] |= 1 << i
		}
		for d := range 9 {
			b.places[band][d] = given[0] | given[d+1]
			for m := given[d+1]; m != 0; m &= m - 1 {
				b.place(band, d, m&-m)
			}
		}
	}
	return b.search(solution, None)
}
