// Package format reads and writes Sudoku puzzles in the forms that people and other
// programs use. docs/formats.md lists them.
//
// The content decides the form. OpenSudoku's XML and JSON have their own readers. Any other text is
// taken line by line, and each line is one of three things:
//
//   - whole puzzles: 81 cells, a link or a code (inline.go, codes.go), or a small grid (small.go);
//   - a row of cells, perhaps with labels around it (row.go, pencil.go);
//   - text: a title, a comment or a rule (heading.go).
//
// A line alone cannot always tell: ",,,,,,,," is an empty row or a spacer, and
// "1 2 3 4 5 6 7 8 9" a row or a header. Such rows are optional. Rows wait in a short
// queue until only one way is left to cut them into grids (block.go, cut.go). A line that looks
// like a damaged row joins the queue too, where it becomes an error and is never skipped.
package format

import (
	"cmp"

	"mulligan/internal/games/sudoku"
)

// Puzzle is one puzzle of a file, with the progress that the file holds.
type Puzzle struct {
	Variant         *sudoku.Layout // nil for a classic puzzle
	Givens, Entries sudoku.Grid
	Notes           sudoku.Notes
	Removed         sudoku.Notes // candidates that a HoDoKu position or a Simple Sudoku file has ruled out
	Title, Author   string       // safe to show
	Line            int          // where the puzzle starts
}

// Layout is the puzzle's board.
func (p *Puzzle) Layout() *sudoku.Layout { return cmp.Or(p.Variant, sudoku.Classic) }

func (p *Puzzle) setLayout(layout *sudoku.Layout) {
	if layout != sudoku.Classic {
		p.Variant = layout
	}
}

// Position is the board to play on. Where candidates were removed, those that remain are its notes.
func (p *Puzzle) Position() sudoku.Position {
	position := p.Layout().InProgress(p.Givens, p.Entries, p.Notes)
	if p.Removed == (sudoku.Notes{}) {
		return position
	}
	notes := position.Candidates()
	for c := range sudoku.Cells {
		notes[c] &^= p.Removed[c]
	}
	return p.Layout().InProgress(p.Givens, p.Entries, notes)
}
