// Package printing lets the window order a PDF without importing package booklet, which makes it.
// That keeps the PDF library and its large fonts out of the browser's first download.
package printing

import (
	"mulligan/internal/locale"
	"mulligan/internal/search"
)

// Search is the name under which package booklet answers.
const Search = "sudoku.booklet"

// Order is some puzzles and how to set them.
type Order struct {
	Puzzles   []Puzzle
	Paper     string // "a4" or "letter"
	PerPage   int
	Solutions bool
	Language  locale.Language
}

// Puzzle is one with exactly one solution.
type Puzzle struct{ Line, Level, Title string }

// PDF makes the file.
var PDF = search.Declare[Order, []byte](Search)
