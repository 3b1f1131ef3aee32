package wording

import (
	"strings"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
)

// House names a house within a sentence: "row 4".
func (p Printer) House(h sudoku.House) string {
	return p.F("house."+locale.ID(h.Kind().String()), locale.Args{"Number": h.Index() + 1})
}

// Level names a Sudoku level.
func (p Printer) Level(l sudoku.Level) string { return p.T("level." + locale.ID(l.String())) }

// Clashes names the rules that a digit breaks: "Row 4 already has a 5."
func (p Printer) Clashes(clashes []sudoku.Clash) string {
	if len(clashes) == 0 {
		return ""
	}
	houses := make([]string, len(clashes))
	for i, clash := range clashes {
		houses[i] = p.House(clash.House)
	}
	digit := clashes[0].Digit
	return locale.Capitalised(p.F("sudoku.clash", locale.Args{"Houses": p.List(houses), "Count": len(houses), "Digit": digit, "An": digit == 8}))
}

// WrongDigit says that an entry is not the solution's.
func (p Printer) WrongDigit(position *sudoku.Position, c sudoku.Cell) string {
	return p.F("sudoku.wrong", locale.Args{"Cell": c, "Digit": position.Digit(c)})
}

// Cell describes a cell for a screen reader.
func (p Printer) Cell(position *sudoku.Position, c sudoku.Cell) string {
	id := locale.ID("sudoku.cell.empty")
	switch {
	case position.IsGiven(c):
		id = "sudoku.cell.given"
	case position.Clashes(c):
		id = "sudoku.cell.clash"
	case position.Digit(c) != sudoku.Empty:
		id = "sudoku.cell.entry"
	case position.Notes(c) != 0:
		id = "sudoku.cell.notes"
	}
	notes := strings.Join(strings.Split(position.Notes(c).String(), ""), " ")
	return p.F(id, locale.Args{"Row": c.Row() + 1, "Column": c.Column() + 1, "Digit": position.Digit(c), "Notes": notes})
}

// Move says what a move was, within a sentence.
func (p Printer) Move(m sudoku.Move) string {
	id := map[sudoku.Verb]locale.ID{
		sudoku.Enter: "sudoku.move.enter", sudoku.Toggle: "sudoku.move.note",
		sudoku.Fill: "sudoku.move.fill", sudoku.Annotate: "sudoku.move.notes",
	}[m.Verb]
	if m.Verb == sudoku.Enter && m.Digit == sudoku.Empty {
		id = "sudoku.move.erase"
	}
	return p.F(id, locale.Args{"Cell": m.Cell, "Digit": m.Digit})
}

func (p Printer) refusal(r sudoku.Refusal) string {
	return p.F("sudoku.refused."+locale.ID(r.Reason), locale.Args{"Cell": r.Cell, "Digit": r.Digit})
}
