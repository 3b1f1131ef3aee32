package coach

import "mulligan/internal/games/sudoku"

// Board is a grid with the candidates that are still open. It is a value: a copy is independent.
type Board struct {
	grid    sudoku.Grid
	options [choices]slots     // none once the choice is made
	places  [10]sudoku.CellSet // by digit; the same candidates, in the shape that patterns need
}

// NewBoard gives each empty cell the digits that none of its peers holds.
func NewBoard(grid sudoku.Grid) Board {
	b := Board{grid: grid}
	for cell, digits := range grid.Candidates() {
		for d := range digits.All() {
			c := Candidate{sudoku.Cell(cell), d}
			b.places[d] = b.places[d].With(c.Cell)
			for _, seat := range seats.at(c) {
				b.options[seat.choice] |= seat.slot
			}
		}
	}
	return b
}

// Grid holds the digits placed so far.
func (b *Board) Grid() sudoku.Grid { return b.grid }

// Candidates are the digits still open in c; a filled cell has none.
func (b *Board) Candidates(c sudoku.Cell) sudoku.DigitSet {
	return sudoku.DigitSet(b.options[digitOf(c)])
}

// Eliminate rules a candidate out. One that is not open is ignored.
func (b *Board) Eliminate(c Candidate) {
	if c.Cell >= sudoku.Cells || !b.has(c) {
		return
	}
	b.places[c.Digit] = b.places[c.Digit].Without(c.Cell)
	for _, seat := range seats.at(c) {
		b.options[seat.choice] &^= seat.slot
	}
}

// Apply makes a step's placements and eliminations.
func (b *Board) Apply(step Step) {
	for _, c := range step.Remove {
		b.Eliminate(c)
	}
	for _, c := range step.Place {
		b.grid[c.Cell] = c.Digit
		for _, seat := range seats.at(c) {
			for slot := range b.options[seat.choice].all() {
				b.Eliminate(seat.choice.option(slot))
			}
		}
	}
}

func (b *Board) has(c Candidate) bool { return b.Candidates(c.Cell).Has(c.Digit) }

// placesIn are the cells of h where d is open.
func (b *Board) placesIn(d sudoku.Digit, h sudoku.House) sudoku.CellSet {
	return b.places[d].And(h.Cells())
}

// open lists the candidates that the cells have among the digits.
func (b *Board) open(cells sudoku.CellSet, digits sudoku.DigitSet) []Candidate {
	var list []Candidate
	for c := range cells.All() {
		for d := range (b.Candidates(c) & digits).All() {
			list = append(list, Candidate{c, d})
		}
	}
	return list
}

// seeing lists the candidates for d that see all of cells, and so are false if one of cells is d.
func (b *Board) seeing(cells sudoku.CellSet, d sudoku.Digit) []Candidate {
	return b.open(seeingAll(cells).And(b.places[d]), d.Set())
}

// withCandidates are the cells that have exactly count candidates.
func (b *Board) withCandidates(count int) sudoku.CellSet {
	var cells sudoku.CellSet
	for c := range sudoku.Cells {
		if b.Candidates(c).Len() == count {
			cells = cells.With(c)
		}
	}
	return cells
}

// digitsByCell are the candidates of each cell of h.
func (b *Board) digitsByCell(h sudoku.House) (digits [9]slots) {
	for slot, c := range houseCells[h] {
		digits[slot] = b.options[digitOf(c)]
	}
	return digits
}
