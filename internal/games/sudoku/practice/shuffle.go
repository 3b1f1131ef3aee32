package practice

import (
	"math/rand/v2"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/generator"
)

// shuffle gives a classic drill another look and the same logic: it renames the
// digits, reorders the bands and the lines within them, and may turn rows into columns.
func shuffle(d Drill, random *rand.PCG) Drill {
	digits := [10]sudoku.Digit{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	generator.Shuffle(digits[1:], random)
	rows, columns, turned := lineOrder(random), lineOrder(random), generator.Below(2, random) == 1
	position, shuffled := d.Position(), Drill{Technique: d.Technique}
	var givens sudoku.Grid
	for from := range sudoku.Cells {
		to := sudoku.CellAt(rows[from.Row()], columns[from.Column()])
		if turned {
			to = sudoku.CellAt(to.Column(), to.Row())
		}
		shuffled.Entries[to] = digits[position.Digit(from)]
		if position.IsGiven(from) {
			givens[to] = shuffled.Entries[to]
		}
		for digit := range d.Candidates[from].All() {
			shuffled.Candidates[to] |= digits[digit].Set()
		}
	}
	shuffled.Puzzle = givens.String()
	return shuffled
}

func lineOrder(random *rand.PCG) (lines []int) {
	bands := [][]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}}
	generator.Shuffle(bands, random)
	for _, band := range bands {
		generator.Shuffle(band, random)
		lines = append(lines, band...)
	}
	return lines
}
