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
	return moved(d, sudoku.Classic, func(from sudoku.Cell) sudoku.Cell {
		if turned {
			return sudoku.CellAt(columns[from.Column()], rows[from.Row()])
		}
		return sudoku.CellAt(rows[from.Row()], columns[from.Column()])
	}, digits)
}

// moved is a drill on another layout, with each cell in a new place and each digit renamed.
func moved(d Drill, layout *sudoku.Layout, place func(sudoku.Cell) sudoku.Cell, digits [10]sudoku.Digit) Drill {
	position, shuffled := d.Position(), Drill{Technique: d.Technique}
	var givens sudoku.Grid
	for from := range layout.Cells().All() {
		to := place(from)
		shuffled.Entries[to] = digits[position.Digit(from)]
		if position.IsGiven(from) {
			givens[to] = shuffled.Entries[to]
		}
		for digit := range d.Candidates[from].All() {
			shuffled.Candidates[to] |= digits[digit].Set()
		}
	}
	shuffled.Puzzle = layout.Line(givens)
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

// Disguised gives a drill of any layout another look and the same logic. One that is not classic is turned upside
// down, and has its digits renamed unless cages add them up.
func Disguised(d Drill, seed uint64) Drill {
	random, position := rand.NewPCG(seed, 0), d.Position()
	old := position.Layout()
	if old == sudoku.Classic {
		return shuffle(d, random)
	}
	digits, last := [10]sudoku.Digit{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, old.Side()-1
	if old.Cages() == nil {
		generator.Shuffle(digits[1:old.Side()+1], random)
	}
	opposite := func(c sudoku.Cell) sudoku.Cell { return sudoku.CellAt(last-c.Row(), last-c.Column()) }
	turned := func(cells sudoku.CellSet) (set sudoku.CellSet) {
		for c := range cells.All() {
			set = set.With(opposite(c))
		}
		return set
	}
	plan := sudoku.Plan{Side: old.Side(), Diagonals: old.HasDiagonals()}
	plan.BoxTall, _ = old.BoxSize()
	for box := 0; old.IsJigsaw() && box <= last; box++ {
		plan.Regions = append(plan.Regions, turned(old.HouseCells(sudoku.Box.House(box))))
	}
	for _, cage := range old.Cages() {
		plan.Cages = append(plan.Cages, sudoku.Cage{Cells: turned(cage.Cells), Sum: cage.Sum})
	}
	layout, _ := sudoku.NewLayout(plan) // it is as sound as the one that it mirrors
	return moved(d, layout, opposite, digits)
}
