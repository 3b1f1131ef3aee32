//go:build e2e

package e2e

import (
	"strings"

	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	sudokuwords "mulligan/internal/games/sudoku/wording"
	"mulligan/internal/ui/app"
	"mulligan/internal/ui/input"
)

// wholeSudoku starts as a new player does, with whatever puzzle the home screen gives.
func wholeSudoku(p *player) {
	p.press("sudoku.play")
	p.control("notes")
	givens, _ := (&board{player: p, layout: sudoku.Classic}).read(p.settle())
	b := p.atBoard(givens)
	b.win()
	p.reads("tally.mistakes", "Count", 0)

	p.press("ending.restart")
	b.seesGrid(givens)
	p.lacks("undo")
}

func wholeSudokuByKeys(p *player) {
	b := p.pastePuzzle(puzzleOf(sudoku.Beginner))
	for _, c := range b.empty() {
		b.typeIn(c, b.solution[c])
	}
	p.seesEnding()

	p.keys(input.Enter)
	p.control("level.easy")
	p.keys(input.Enter)
	p.reads("sudoku.tip.start")
}

func clashAndUndo(p *player) {
	b := p.pastePuzzle(puzzleOf(sudoku.Easy))
	p.lacks("undo")
	c := b.clash()
	clashing := b.grid
	p.figure("sudoku.errors", 1)
	p.sees(sudokuwords.In(p.words).Clashes(clashing.Clashes(c)))

	p.press("digit." + clashing[c].String()) // the same digit again is no step
	p.press("undo")
	b.seesGrid(b.givens)
	p.figure("sudoku.errors", 0)
	p.lacks("undo")

	p.press("redo")
	b.seesGrid(clashing)
	p.press("erase")
	b.seesGrid(b.givens)
}

func notesByHolding(p *player) {
	b := p.pastePuzzle(puzzleOf(sudoku.Easy))
	c := b.empty()[0]
	p.tap(b.cell(c).Centre())
	p.hold(p.control("digit.7").Rect.Centre())
	b.seesNotes(c, sudoku.Digit(7).Set())
	p.press("undo")
	b.seesNotes(c, 0)
}

func pauseHidesTheBoard(p *player) {
	b := p.pastePuzzle(puzzleOf(sudoku.Easy))
	b.fill(1)
	p.press("pause")
	p.await("the digits to be hidden", func(f app.Inspection) bool { grid, _ := b.read(f); return grid == sudoku.Grid{} })
	p.press("resume")
	b.seesGrid(b.grid)
}

func expertOnHints(p *player) {
	b := p.pastePuzzle(puzzleOf(sudoku.Expert))
	for taken := 0; b.grid != b.solution; taken++ {
		if taken > 4*int(sudoku.Cells) {
			p.Fatal("the hints lead nowhere")
		}
		p.explainHint()
		p.press("hint")
		b.grid, _ = b.read(p.inspect())
	}
	p.seesEnding()
	p.reads("tally.mistakes", "Count", 0)
}

// explainHint takes a Sudoku hint to the stage that draws its picture.
func (p *player) explainHint() {
	p.Helper()
	p.press("hint")
	p.labelled("hint", "sudoku.hint.explain")
	p.press("hint")
	p.labelled("hint", "sudoku.hint.apply")
}

// pastedPuzzle brings a puzzle in as a forum would show it.
func pastedPuzzle(p *player) {
	givens := nearlySolved(1, 6)
	text := "From the Sunday paper\r\n"
	for row := range 9 {
		cells := givens.String()[9*row:]
		text += strings.Join([]string{cells[:3], cells[3:6], cells[6:9]}, " | ") + "\r\n"
	}
	p.paste(text)
	p.atBoard(givens).win()
}

// editor mends a pasted puzzle that has a clash, which must not start silently.
func editor(p *player) {
	givens := nearlySolved(1, 4)
	const misread = sudoku.Cell(0)
	p.paste(with(givens, misread, givens[1]).String())
	p.sees(p.words.Error(sudokugame.ClashingGivens))
	p.lacks("start")

	p.tap(p.control("board").Rect.Tile(int(misread), 9, 9, 0).Centre())
	p.press("erase")
	p.reads("editor.unique")
	p.press("start")
	p.atBoard(givens).win()
}

func typedPuzzle(p *player) {
	givens := puzzleOf(sudoku.Medium)
	p.press("import", "import.type.sudoku")
	p.reads("editor.tip")
	for c, digit := range givens {
		p.keys(input.Key('0' + rune(digit)))
		if c == 40 {
			p.sees(p.words.Error(sudokugame.SeveralSolutions))
			p.lacks("start")
		}
	}
	p.reads("editor.unique")
	p.keys(input.Enter)
	p.atBoard(givens).fill(1)
}
