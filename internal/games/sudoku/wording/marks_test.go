package wording

import (
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
)

func TestMarksAndCagesInWords(t *testing.T) {
	p := In(locale.New(locale.English))
	layout, _ := sudoku.NewLayout(sudoku.Plan{Side: 9, Cages: []sudoku.Cage{{Cells: sudoku.Cell(0).Set().With(1), Sum: 15}}})
	position := layout.Start(sudoku.Grid{0: 8})
	const inCage = " · in a cage of 2 cells that add up to 15"
	for _, c := range []struct{ move, said, cell, broken string }{
		{"r1c2,r1c3^4", "corner mark 4 in 2 cells", "Row 1, column 2: empty · corner marks 4", ""},
		{"r1c2@3", "colour 3 in r1c2", "Row 1, column 2: empty · corner marks 4 · colours 3", ""},
		{"r1c2@0", "clearing the colours of r1c2", "Row 1, column 2: empty · corner marks 4", ""},
		{"r1c2=9", "9 in r1c2", "Row 1, column 2: 9, clashes", "This cage adds up to 17, not 15."},
		{"guess", "starting a guess", "Row 1, column 2: 9, clashes", "This cage adds up to 17, not 15."},
		{"r1c2=8", "8 in r1c2", "Row 1, column 2: 8, clashes · guessed",
			"Row 1 and box 1 already have an 8. This cage already has an 8. This cage adds up to 16, not 15."},
	} {
		move, _ := sudoku.ParseMove(c.move)
		position, _ = position.Play(move)
		if said, cell, broken := p.Move(move), p.Cell(&position, 1), p.Broken(&position, 1); said != c.said || cell != c.cell+inCage || broken != c.broken {
			t.Errorf("%s: %q, %q, %q", c.move, said, cell, broken)
		}
	}
}
