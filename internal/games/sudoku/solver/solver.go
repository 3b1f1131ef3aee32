// Package solver solves a Sudoku and proves its solution unique, without allocating.
//
// # Sweeping
//
// The board is nine planes, one for each position within a box, and a plane holds that cell's
// candidates for all nine boxes. Whatever is done to a plane is thus done to every box and every
// digit at once, and the solver never asks which cell has changed: it sweeps the whole board, with
// no branch to mispredict, until a sweep changes nothing.
//
// A sweep reasons about triads, the three cells that a box shares with a row or a column:
//
//  1. A placed digit leaves the other triads of its box.
//  2. The three boxes of a band or stack take a digit in three different lines, so it stays in a
//     triad only if the two other boxes can take it in the two other lines.
//  3. A cell keeps the digits that both of its triads allow.
//  4. A digit with one cell left in its box takes that cell.
//
// Repeated, these find all naked singles, hidden singles and locked candidates. The idea of
// reasoning on triads, with digits as bits in vector lanes, comes from Tom Dillon's tdoku.
//
// With AVX2 a plane is one register. Other processors, and builds with the purego tag, run
// the same rules on one band at a time in 64-bit words.
//
// # Guessing
//
// When sweeping stalls, the search tries a digit in a well-connected cell with two candidates,
// and then goes on without that digit. This is quick on real puzzles, but a sparse grid can hide
// a contradiction in one corner while the search tries every way to fill the others. So a search
// that runs long starts again and is careful: it applies subsets of every size in each house, guesses
// in the cells that have been behind the most dead ends, and restarts with twice the allowance
// of guesses until it has an answer.
package solver

import "mulligan/internal/games/sudoku"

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
// None, and with None the solution is empty. With Multiple, which solution comes back is
// unspecified and may differ between machines. Solve is safe to call from many goroutines.
func Solve(puzzle sudoku.Grid) (solution sudoku.Grid, count Count) {
	s := search{vector: hasVector}
	s.run(&puzzle)
	return s.solution, s.count
}
