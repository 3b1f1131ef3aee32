package locale

import "mulligan/internal/sudoku"

// House names a house within a sentence: "row 4".
func (p *Printer) House(h sudoku.House) string {
	return p.F("house."+ID(h.Kind().String()), Args{"Number": h.Index() + 1})
}

// Level names a Sudoku level.
func (p *Printer) Level(l sudoku.Level) string { return p.T("level." + ID(l.String())) }
