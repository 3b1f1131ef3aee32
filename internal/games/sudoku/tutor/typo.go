package tutor

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/solver"
)

// Mistyped are the likeliest typing slips in a classic puzzle that has no solution: the givens that
// leave exactly one when changed, dropped or moved to the next cell. If there are none, they are the
// givens without which there is any solution.
func Mistyped(givens sudoku.Grid) sudoku.CellSet {
	var likely, possible sudoku.CellSet
	for c := range givens.Filled().All() {
		rest := givens
		rest[c] = sudoku.Empty
		if _, count := solver.Solve(rest); count == solver.None {
			continue
		}
		possible = possible.With(c)
		if hasMend(rest, c, givens[c]) {
			likely = likely.With(c)
		}
	}
	if likely.IsEmpty() {
		return possible
	}
	return likely
}

// hasMend reports whether another digit in c, or the typed one beside it, gives the rest one solution.
func hasMend(rest sudoku.Grid, c sudoku.Cell, typed sudoku.Digit) bool {
	mends := func(cell sudoku.Cell, d sudoku.Digit) bool {
		mended := rest
		mended[cell] = d
		_, count := solver.Solve(mended)
		return count == solver.Unique
	}
	for d := range rest.Candidates()[c].All() {
		if mends(c, d) {
			return true
		}
	}
	for _, beside := range []sudoku.Cell{c - 1, c + 1} {
		if beside < sudoku.Cells && rest[beside] == sudoku.Empty && mends(beside, typed) {
			return true
		}
	}
	return false
}
