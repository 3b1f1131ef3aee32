package wording

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
)

// Why is a step's reasoning without what it removes.
func (p Printer) Why(step coach.Step) string { return p.why(step) }

// Suspects points at the givens most likely mistyped, by name if they are few.
func (p Printer) Suspects(cells sudoku.CellSet) string {
	if cells.Len() > 3 {
		return p.T("editor.suspects.many")
	}
	return p.F("editor.suspects", locale.Args{"Cells": p.anyCell(cells)})
}
