//go:build e2e

package e2e

import (
	"context"

	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/generator"
	"mulligan/internal/ui/app"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

func puzzleOf(level sudoku.Level) sudoku.Grid {
	return must(generator.Generate(context.Background(), level, 1))
}

// nearlySolved is a puzzle of a few steps. Seeds give different ones.
func nearlySolved(seed uint64, steps int) sudoku.Grid {
	grid := must(sudokugame.Solve(must(generator.Generate(context.Background(), sudoku.Beginner, seed))))
	for i := range steps {
		grid[i*10%int(sudoku.Cells)] = sudoku.Empty
	}
	return grid
}

// board is a player at a Sudoku. It keeps the digits that the screen should show.
type board struct {
	*player
	layout                 *sudoku.Layout
	givens, solution, grid sudoku.Grid
	area                   scene.Rect
	cursor                 sudoku.Cell // where the arrow keys have led
}

func (p *player) pastePuzzle(givens sudoku.Grid) *board {
	p.Helper()
	p.paste(givens.String())
	return p.atBoard(givens)
}

// atBoard waits for a classic puzzle to open.
func (p *player) atBoard(givens sudoku.Grid) *board {
	p.Helper()
	return p.atVariant(sudoku.Classic, givens)
}

func (p *player) atVariant(layout *sudoku.Layout, givens sudoku.Grid) *board {
	p.Helper()
	b := &board{player: p, layout: layout, givens: givens, solution: must(sudokugame.SolveIn(layout, givens))}
	b.control("notes")
	b.seesGrid(givens)
	return b
}

func (b *board) cell(c sudoku.Cell) scene.Rect {
	side := b.layout.Side()
	return b.area.Tile(c.Row()*side+c.Column(), side, side, 0)
}

// read tells digits from notes by their size.
func (b *board) read(f app.Inspection) (grid sudoku.Grid, notes sudoku.Notes) {
	if control, playing := findControl(f, "board"); playing {
		b.area = control.Rect // a board that is only watched stays where it was
	}
	for c := range b.layout.Cells().All() {
		for place, text := range textsIn(f, b.cell(c)) {
			switch digit := sudoku.Digit(text[0] - '0'); {
			case len(text) > 1 || digit > 9:
			case place.H > 0.4*b.cell(c).H:
				grid[c] = digit
			default:
				notes[c] |= digit.Set()
			}
		}
	}
	return grid, notes
}

// seesGrid waits for the digits, and for counters that are true of them.
func (b *board) seesGrid(want sudoku.Grid) {
	b.Helper()
	b.await("the grid "+want.String(), func(f app.Inspection) bool { got, _ := b.read(f); return got == want })
	b.grid = want
	b.figure("sudoku.remaining", b.layout.Cells().Len()-want.Filled().Len())
	b.figure("sudoku.errors", b.layout.Clashing(want).AndNot(b.givens.Filled()).Len())
}

func (b *board) seesNotes(c sudoku.Cell, want sudoku.DigitSet) {
	b.Helper()
	b.await("the notes "+want.String()+" in "+c.String(), func(f app.Inspection) bool { _, notes := b.read(f); return notes[c] == want })
}

// empty lists the cells still to fill.
func (b *board) empty() (cells []sudoku.Cell) {
	for c := range b.layout.Cells().All() {
		if b.grid[c] == sudoku.Empty {
			cells = append(cells, c)
		}
	}
	return cells
}

func with(grid sudoku.Grid, c sudoku.Cell, d sudoku.Digit) sudoku.Grid {
	grid[c] = d
	return grid
}

// enter taps a cell, and then a digit on the pad.
func (b *board) enter(c sudoku.Cell, d sudoku.Digit) {
	b.Helper()
	b.tap(b.cell(c).Centre())
	b.press("digit." + d.String())
	b.seesGrid(with(b.grid, c, d))
}

// typeIn walks to a cell with the arrow keys, and types a digit.
func (b *board) typeIn(c sudoku.Cell, d sudoku.Digit) {
	b.Helper()
	for b.cursor != c {
		row, column := b.cursor.Row(), b.cursor.Column()
		if row != c.Row() {
			b.keys(input.DownArrow)
			row++
		} else {
			b.keys(input.Right)
			column++
		}
		b.cursor = sudoku.CellAt(row%9, column%9)
	}
	b.keys(input.Key(d.String()))
	b.seesGrid(with(b.grid, c, d))
}

// fill enters the right digit in the first few empty cells. It returns the grid before them and after each.
func (b *board) fill(count int) []sudoku.Grid {
	b.Helper()
	grids := []sudoku.Grid{b.grid}
	for _, c := range b.empty()[:count] {
		b.enter(c, b.solution[c])
		grids = append(grids, b.grid)
	}
	return grids
}

func (b *board) win() {
	b.Helper()
	b.fill(len(b.empty()))
	b.seesEnding()
}

// clash enters, in the first empty cell, a digit that its row has already.
func (b *board) clash() sudoku.Cell {
	b.Helper()
	c := b.empty()[0]
	b.enter(c, b.grid[sudoku.Row.House(c.Row()).Cells().And(b.givens.Filled()).First()])
	return c
}
