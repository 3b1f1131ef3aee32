// Package solver solves a Sudoku and proves its solution unique, without allocating.
package solver

import "mulligan/internal/sudoku"

// Count says how many solutions a grid has.
type Count uint8

// The counts.
const (
	None Count = iota
	Unique
	Multiple
)

func (c Count) String() string { return [...]string{"none", "unique", "multiple"}[c] }

// Solve finds a solution of puzzle and says whether it is the only one. Givens that clash have
// None, and with None the solution is empty. It is safe to call from many goroutines.
func Solve(puzzle sudoku.Grid) (solution sudoku.Grid, count Count) {
	count = solvePortable(&puzzle, &solution)
	return solution, count
}
