package coach

import "mulligan/internal/games/sudoku"

// Board is a grid with the candidates that are still open. It is a value: a copy is independent.
type Board struct {
	*geometry
	grid    sudoku.Grid
	givens  sudoku.CellSet
	options [choices]slots     // none once the choice is made
	places  [10]sudoku.CellSet // by digit; the same candidates, in the shape that patterns need
}

// NewBoard is the start of a classic puzzle.
func NewBoard(givens sudoku.Grid) Board { return Start(sudoku.Classic, givens) }

// Start is a puzzle before the first step. Each empty cell has the digits that none of its peers holds.
func Start(layout *sudoku.Layout, givens sudoku.Grid) Board {
	b := Board{geometry: geometryOf(layout), grid: givens, givens: givens.Filled()}
	for cell, digits := range layout.Candidates(givens) {
		for d := range digits.All() {
			c := Candidate{sudoku.Cell(cell), d}
			b.places[d] = b.places[d].With(c.Cell)
			for _, seat := range b.seatsOf(c) {
				b.options[seat.choice] |= seat.slot
			}
		}
	}
	return b
}

// BoardOf has a position's layout, givens and entries. It does not read the notes; Keep does that.
func BoardOf(p *sudoku.Position) Board {
	b := Start(p.Layout(), p.Grid())
	b.givens = p.Givens().Filled()
	return b
}

// Layout is the board's geometry.
func (b *Board) Layout() *sudoku.Layout { return b.layout }

// Position has the board's givens and entries, and its candidates as notes.
func (b *Board) Position() sudoku.Position {
	var givens sudoku.Grid
	for c := range b.givens.All() {
		givens[c] = b.grid[c]
	}
	return b.layout.InProgress(givens, b.grid, b.AllCandidates())
}

// AllCandidates are the digits still open in every cell.
func (b *Board) AllCandidates() (notes sudoku.Notes) {
	for c := range sudoku.Cells {
		notes[c] = b.Candidates(c)
	}
	return notes
}

// Keep rules out the candidates of c that are not among digits.
func (b *Board) Keep(c sudoku.Cell, digits sudoku.DigitSet) {
	for d := range (b.Candidates(c) &^ digits).All() {
		b.Eliminate(Candidate{c, d})
	}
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
	for _, seat := range b.seatsOf(c) {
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
		b.Keep(c.Cell, 0)
		for peer := range b.peers(c.Cell).And(b.places[c.Digit]).All() {
			b.Eliminate(Candidate{peer, c.Digit})
		}
	}
}

// IsSingle reports whether c is open, and the last digit of its cell or the last place in one of its houses.
func (b *Board) IsSingle(c Candidate) bool { return b.has(c) && b.fewestOptions(c) == 1 }

func (b *Board) empty() (cells sudoku.CellSet) {
	for _, places := range b.places {
		cells = cells.Or(places)
	}
	return cells
}

func (b *Board) isSolved() bool {
	asEntries := b.layout.InProgress(sudoku.Grid{}, b.grid, sudoku.Notes{})
	return asEntries.Won()
}

func (b *Board) has(c Candidate) bool { return b.Candidates(c.Cell).Has(c.Digit) }

// placesIn are the cells of h where d is open.
func (b *Board) placesIn(d sudoku.Digit, h sudoku.House) sudoku.CellSet {
	return b.places[d].And(b.cellsOf(h))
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
	return b.open(b.seeingAll(cells).And(b.places[d]), d.Set())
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
	for slot, c := range b.members[h] {
		digits[slot] = b.options[digitOf(c)]
	}
	return digits
}
