//go:build e2e

package e2e

import (
	"mulligan/internal/games/sudoku"
)

// wholeSmallSudoku chooses a 6x6 in the new-game sheet, and solves what the screen shows.
func wholeSmallSudoku(p *player) {
	p.press("sudoku.new", "rules", "variant.6x6", "level.easy")
	p.control("notes")
	layout := must(sudoku.NewLayout(sudoku.Plan{Side: 6}))
	givens, _ := (&board{player: p, layout: layout}).read(p.settle())
	p.atVariant(layout, givens).win()
	p.reads("tally.mistakes", "Count", 0)
}

// brokenCage overshoots a cage's sum, and mends it after a crash.
func brokenCage(p *player) {
	left, right := sudoku.CellAt(0, 1), sudoku.CellAt(0, 2)
	layout := must(sudoku.NewLayout(sudoku.Plan{Side: 4, Cages: []sudoku.Cage{{Cells: left.Set().With(right), Sum: 5}}}))
	givens := must(layout.ParseGrid("1...3412214.4321"))
	p.paste(layout.Line(givens))
	b := p.atVariant(layout, givens)
	b.enter(left, 2)
	b.enter(right, 4)
	p.reads("sudoku.cage.sum", "Total", 6, "Sum", 5)

	p.crash()
	p.continues("sudoku")
	b.seesGrid(b.grid)
	p.press("undo")
	b.seesGrid(with(givens, left, 2))
	p.figure("sudoku.errors", 0)
	b.win()
}
