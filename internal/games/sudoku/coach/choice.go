package coach

import "mulligan/internal/games/sudoku"

// Choice is a set of candidates of which exactly one is true: the digits of a cell,
// or the places of a digit in a house. Cages aside, these are the rules of Sudoku.
type Choice uint16

const (
	cellChoices = Choice(sudoku.Cells)
	choices     = cellChoices + 9*Choice(sudoku.MaxHouses)
)

func digitOf(c sudoku.Cell) Choice { return Choice(c) }

func placeOf(d sudoku.Digit, h sudoku.House) Choice {
	return cellChoices + 9*Choice(h) + Choice(d-1)
}

// Cell is the cell whose digit is chosen, if the choice is of that kind.
func (c Choice) Cell() (sudoku.Cell, bool) { return sudoku.Cell(c), c < cellChoices }

// Place is the digit whose place is chosen and the house, for a choice that has no Cell.
func (c Choice) Place() (sudoku.Digit, sudoku.House) {
	return sudoku.Digit((c-cellChoices)%9 + 1), sudoku.House((c - cellChoices) / 9)
}

// option is the candidate in one of the choice's slots.
func (g *geometry) option(c Choice, slot int) Candidate {
	if cell, ok := c.Cell(); ok {
		return Candidate{cell, sudoku.Digit(slot + 1)}
	}
	d, h := c.Place()
	return Candidate{g.members[h][slot], d}
}

// seat is a candidate's slot in one of its choices.
type seat struct {
	choice Choice
	slot   slots
}

// perCandidate holds a value for every candidate.
type perCandidate[T any] [sudoku.Cells][9]T

func (p *perCandidate[T]) at(c Candidate) *T { return &p[c.Cell][c.Digit-1] }

// digitsOf is the choice of digit in each of the cells.
func digitsOf(cells sudoku.CellSet) []Choice {
	list := make([]Choice, 0, cells.Len())
	for c := range cells.All() {
		list = append(list, digitOf(c))
	}
	return list
}

// placesOf is the choice of place for each of the digits in each of the houses.
func placesOf(digits sudoku.DigitSet, houses ...sudoku.House) []Choice {
	list := make([]Choice, 0, digits.Len()*len(houses))
	for _, h := range houses {
		for d := range digits.All() {
			list = append(list, placeOf(d, h))
		}
	}
	return list
}
