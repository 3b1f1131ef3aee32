package solver

import (
	"math/bits"

	"mulligan/internal/games/sudoku"
)

// band is a nine-bit set for each of three boxes that lie side by side, in 16-bit lanes.
// The fourth lane is empty.
type band uint64

const (
	laneWidth      = 16
	eachLane  band = 1 | 1<<laneWidth | 1<<(2*laneWidth)
	fullLane       = band(sudoku.AllDigits)
	fullBand       = fullLane * eachLane

	// Adding fullBand sets the carry bit of each lane that is not empty,
	// and c - c>>9 turns such carries into full lanes.
	carryBits = eachLane << 9
)

func (b band) len() int { return bits.OnesCount64(uint64(b)) }

// rotated gives each box the set of the box to its right, wrapping round.
func (b band) rotated() band { return (b>>laneWidth | b<<(2*laneWidth)) & fullBand }

// occupied is 1 in each lane that is not empty.
func (b band) occupied() band { return (b + fullBand) & carryBits >> 9 }

// plane is a set for each of the nine boxes. An empty fourth band pads it to one 256-bit vector.
type plane [4]band

// board is the candidates of every cell. Plane p holds the p-th cell of each box, in reading order.
type board [9]plane

// census sorts the cells of a board by their number of candidates. Bit p of a box's set
// stands for its p-th cell.
type census struct {
	open    plane // two or more
	crowded plane // three or more
}

// spot names a cell by its bit in a plane of the census.
type spot uint8

func spotOf(c sudoku.Cell) spot {
	return spot(c.Row()/3*64 + c.Column()/3*laneWidth + c.Row()%3*3 + c.Column()%3)
}

// firstSpot is the earliest of some cells, at least one, of band y of a census.
func firstSpot(y int, cells band) spot { return spot(y*64 + bits.TrailingZeros64(uint64(cells))) }

func (s spot) plane() spot { return s % laneWidth }
func (s spot) band() spot  { return s / 64 }
func (s spot) shift() spot { return s%64 - s.plane() }

func (b *board) candidates(s spot) sudoku.DigitSet {
	return sudoku.DigitSet(b[s.plane()][s.band()] >> s.shift())
}

// flip switches digits into or out of a cell.
func (b *board) flip(s spot, digits sudoku.DigitSet) {
	b[s.plane()][s.band()] ^= band(digits) << s.shift()
}

// firstBox are the cells of the top left box. Their like is 3 later in the next box, and 27
// later in the next band.
var firstBox = [9]int{0, 1, 2, 9, 10, 11, 18, 19, 20}

// allowed are the candidates of a cell by what it holds. A value above 9 allows nothing.
var allowed = func() (table [256]sudoku.DigitSet) {
	table[sudoku.Empty] = sudoku.AllDigits
	for d := range sudoku.AllDigits.All() {
		table[d] = d.Set()
	}
	return table
}()

// load gives each empty cell every digit: narrowing applies the givens, and finds their clashes.
func (b *board) load(puzzle *sudoku.Grid) {
	for p, first := range &firstBox {
		for y := range 3 {
			cells := puzzle[first+27*y:][:7]
			b[p][y] = band(allowed[cells[0]]) |
				band(allowed[cells[3]])<<laneWidth |
				band(allowed[cells[6]])<<(2*laneWidth)
		}
	}
}

// store writes out a board that has one candidate in every cell.
func (b *board) store(solution *sudoku.Grid) {
	for p, first := range &firstBox {
		for y := range 3 {
			cells, digits := solution[first+27*y:][:7], b[p][y]
			cells[0] = sudoku.DigitSet(digits).First()
			cells[3] = sudoku.DigitSet(digits >> laneWidth).First()
			cells[6] = sudoku.DigitSet(digits >> (2 * laneWidth)).First()
		}
	}
}
