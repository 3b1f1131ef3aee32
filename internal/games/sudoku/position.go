package sudoku

// square packs one cell, because history keeps a whole position for every step.
type square uint16

const (
	digitShift        = 9
	givenBit   square = 1 << 15
)

func filledWith(d Digit) square { return square(d) << digitShift }

// Position is the board at one moment: givens, entries and notes.
type Position struct{ squares [Cells]square }

// NewPosition is a puzzle before the first move.
func NewPosition(givens Grid) Position { return InProgress(givens, Grid{}, Notes{}) }

// InProgress is a puzzle with entries and notes. A given wins over an entry, and an entry over notes.
func InProgress(givens, entries Grid, notes Notes) Position {
	var p Position
	for c := range Cells {
		switch {
		case givens[c] != Empty:
			p.squares[c] = filledWith(givens[c]) | givenBit
		case entries[c] != Empty:
			p.squares[c] = filledWith(entries[c])
		default:
			p.squares[c] = square(notes[c] & AllDigits)
		}
	}
	return p
}

// Digit is the given or entry in c.
func (p *Position) Digit(c Cell) Digit { return Digit(p.squares[c] &^ givenBit >> digitShift) }

// Notes are the pencil marks in c.
func (p *Position) Notes(c Cell) DigitSet { return DigitSet(p.squares[c]) & AllDigits }

// AllNotes are the pencil marks of every cell.
func (p *Position) AllNotes() Notes {
	var notes Notes
	for c := range Cells {
		notes[c] = p.Notes(c)
	}
	return notes
}

// IsGiven reports whether c is part of the puzzle.
func (p *Position) IsGiven(c Cell) bool { return p.squares[c]&givenBit != 0 }

// Grid holds the givens and the entries.
func (p *Position) Grid() Grid {
	var g Grid
	for c := range Cells {
		g[c] = p.Digit(c)
	}
	return g
}

// Givens is the puzzle alone.
func (p *Position) Givens() Grid {
	var g Grid
	for c := range Cells {
		if p.IsGiven(c) {
			g[c] = p.Digit(c)
		}
	}
	return g
}

// Remaining counts the empty cells.
func (p *Position) Remaining() int {
	remaining := 0
	for c := range Cells {
		if p.Digit(c) == Empty {
			remaining++
		}
	}
	return remaining
}

// Conflicts are the entries that clash; their number is the error count.
func (p *Position) Conflicts() CellSet { return p.Grid().Clashing().AndNot(p.Givens().Filled()) }

// Clashes reports whether a peer of c holds the same digit.
func (p *Position) Clashes(c Cell) bool {
	if d := p.Digit(c); d != Empty {
		for peer := range c.Peers().All() {
			if p.Digit(peer) == d {
				return true
			}
		}
	}
	return false
}

// Wrong are the entries that differ from the solution.
func (p *Position) Wrong(solution Grid) CellSet {
	var wrong CellSet
	for c := range Cells {
		if d := p.Digit(c); d != Empty && d != solution[c] {
			wrong = wrong.With(c)
		}
	}
	return wrong
}

// Changed are the cells whose digit or notes differ in other.
func (p *Position) Changed(other *Position) CellSet {
	var changed CellSet
	for c := range Cells {
		if p.squares[c] != other.squares[c] {
			changed = changed.With(c)
		}
	}
	return changed
}

// Won reports whether no cell remains and none clashes.
func (p *Position) Won() bool {
	for c := range Cells {
		if p.Digit(c) == Empty {
			return false
		}
	}
	return p.Conflicts().IsEmpty()
}
