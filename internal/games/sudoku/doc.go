// Package sudoku holds the rules of Sudoku: the board's geometry, positions,
// moves and their notation. Positions are small values and moves are pure.
//
// Geometry is a Layout, which a position points to. The methods of Cell, House and Grid that
// need geometry answer for the classic board, so that the classic solver pays nothing for variants.
package sudoku
