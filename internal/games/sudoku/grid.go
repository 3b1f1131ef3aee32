package sudoku

import "fmt"

// Grid is a digit, or Empty, for every cell.
type Grid [Cells]Digit

// Notes is a set of digits for every cell: a player's pencil marks, or candidates.
type Notes [Cells]DigitSet

// ParseGrid reads exactly 81 characters, with '.' or '0' for an empty cell.
// Package format reads the looser forms that people bring.
func ParseGrid(text string) (Grid, error) {
	var g Grid
	if len(text) != len(g) {
		return g, fmt.Errorf("a grid has 81 cells, not %d", len(text))
	}
	for c := range Cells {
		switch b := text[c]; {
		case b >= '0' && b <= '9':
			g[c] = Digit(b - '0')
		case b != '.':
			return Grid{}, fmt.Errorf("%q at %v is not a digit", b, c)
		}
	}
	return g, nil
}

// Append writes the grid's 81 characters to text.
func (g Grid) Append(text []byte) []byte {
	for _, d := range g {
		text = append(text, ".123456789"[d])
	}
	return text
}

func (g Grid) String() string { return string(g.Append(make([]byte, 0, Cells))) }

// Filled are the cells that hold a digit.
func (g Grid) Filled() CellSet {
	var filled CellSet
	for c := range Cells {
		if g[c] != Empty {
			filled = filled.With(c)
		}
	}
	return filled
}

// Twins are the peers of c that hold the same digit as c.
func (g Grid) Twins(c Cell) CellSet {
	var twins CellSet
	if g[c] != Empty {
		for peer := range c.Peers().All() {
			if g[peer] == g[c] {
				twins = twins.With(peer)
			}
		}
	}
	return twins
}

// Clashing are the cells whose digit stands again in one of their houses.
func (g Grid) Clashing() CellSet {
	var holding [10]CellSet
	for c := range Cells {
		holding[g[c]] = holding[g[c]].With(c)
	}
	var clashing CellSet
	for c := range Cells {
		if g[c] != Empty && !holding[g[c]].And(c.Peers()).IsEmpty() {
			clashing = clashing.With(c)
		}
	}
	return clashing
}

// Clash is a broken rule: a house that holds a digit twice.
type Clash struct {
	House House
	Digit Digit
}

// Clashes are the rules that the digit in c breaks: row first, then column, then box.
func (g Grid) Clashes(c Cell) []Clash {
	var clashes []Clash
	twins := g.Twins(c)
	for _, h := range c.Houses() {
		if !twins.And(h.Cells()).IsEmpty() {
			clashes = append(clashes, Clash{h, g[c]})
		}
	}
	return clashes
}

// Candidates gives each empty cell the digits that none of its peers holds.
func (g Grid) Candidates() Notes {
	var used [Houses]DigitSet
	for c := range Cells {
		for _, h := range c.Houses() {
			used[h] |= g[c].Set()
		}
	}
	var candidates Notes
	for c := range Cells {
		if h := c.Houses(); g[c] == Empty {
			candidates[c] = AllDigits &^ (used[h[0]] | used[h[1]] | used[h[2]])
		}
	}
	return candidates
}
