package sudoku

// square packs one cell, because history keeps a whole position for every step.
type square uint16

const (
	digitShift        = 9
	givenBit   square = 1 << 15
)

func filledWith(d Digit) square { return square(d) << digitShift }

// Position is the board at one moment: givens, entries and marks. The zero value is an empty classic board.
type Position struct {
	layout  *Layout // nil for Classic
	extras  extras
	squares [Cells]square
	guesses uint8 // how many are open
}

// NewPosition is a classic puzzle before the first move.
func NewPosition(givens Grid) Position { return Classic.Start(givens) }

// InProgress is Layout.InProgress on the classic board.
func InProgress(givens, entries Grid, notes Notes) Position {
	return Classic.InProgress(givens, entries, notes)
}

// Start is a puzzle before the first move.
func (l *Layout) Start(givens Grid) Position { return l.InProgress(givens, Grid{}, Notes{}) }

// InProgress is a puzzle with entries and notes. A given wins over an entry, and an entry over notes.
func (l *Layout) InProgress(givens, entries Grid, notes Notes) Position {
	var p Position
	if l != Classic {
		p.layout = l
	}
	for c := range l.cells.All() {
		switch {
		case givens[c] != Empty:
			p.squares[c] = filledWith(givens[c]) | givenBit
		case entries[c] != Empty:
			p.squares[c] = filledWith(entries[c])
		default:
			p.squares[c] = square(notes[c] & l.Digits())
		}
	}
	return p
}

// Layout is the board's geometry.
func (p *Position) Layout() *Layout {
	if p.layout == nil {
		return Classic
	}
	return p.layout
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

// Corners are the corner marks in c.
func (p *Position) Corners(c Cell) DigitSet { return p.extras.at(c).corners }

// Colours are the colours of c, numbered 1 to 9.
func (p *Position) Colours(c Cell) DigitSet { return p.extras.at(c).colours }

// Guesses counts the guesses that are open, one inside the other.
func (p *Position) Guesses() int { return int(p.guesses) }

// GuessDepth is the open guess that the entry in c belongs to, counted from 1, or 0 if it is in none.
func (p *Position) GuessDepth(c Cell) int { return int(p.extras.at(c).depth) }

// Guessed are the entries that belong to the open guess at a depth, or to one inside it.
func (p *Position) Guessed(depth int) CellSet {
	var cells CellSet
	for c, e := range p.extras.all() {
		if e.depth > 0 && int(e.depth) >= depth {
			cells = cells.With(c)
		}
	}
	return cells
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

// Empty are the cells on the board that hold no digit.
func (p *Position) Empty() CellSet { return p.Layout().cells.AndNot(p.Grid().Filled()) }

// Remaining counts the empty cells.
func (p *Position) Remaining() int { return p.Empty().Len() }

// Candidates gives each empty cell the digits that none of its peers holds.
func (p *Position) Candidates() Notes { return p.Layout().Candidates(p.Grid()) }

// Conflicts are the entries that clash; their number is the error count.
func (p *Position) Conflicts() CellSet {
	return p.Layout().Clashing(p.Grid()).AndNot(p.Givens().Filled())
}

// Broken lists the rules that the digit in c breaks.
func (p *Position) Broken(c Cell) []Clash { return p.Layout().Clashes(p.Grid(), c) }

// Clashes reports whether the digit in c breaks a rule.
func (p *Position) Clashes(c Cell) bool {
	d, l := p.Digit(c), p.Layout()
	if d == Empty {
		return false
	}
	for peer := range l.peers[c].All() {
		if p.Digit(peer) == d {
			return true
		}
	}
	return l.cageOf[c] != 0 && len(p.Broken(c)) > 0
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

// Changed are the cells whose digit or marks differ in other.
func (p *Position) Changed(other *Position) CellSet {
	var changed CellSet
	for c := range Cells {
		if p.squares[c] != other.squares[c] || p.extras.at(c) != other.extras.at(c) {
			changed = changed.With(c)
		}
	}
	return changed
}

// Won reports whether no cell remains and none clashes.
func (p *Position) Won() bool {
	for c := range p.Layout().cells.All() {
		if p.Digit(c) == Empty {
			return false
		}
	}
	return p.Conflicts().IsEmpty()
}
