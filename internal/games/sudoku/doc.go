// Package sudoku holds the rules of Sudoku: the board's geometry, positions,
// moves and their notation. Positions are small values and moves are pure.
package sudoku
