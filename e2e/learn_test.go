//go:build e2e

package e2e

import (
	"context"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	sudokuwords "mulligan/internal/games/sudoku/wording"
	"mulligan/internal/ui/app"
)

func hintLessonAndDrill(p *player) {
	b := p.pastePuzzle(puzzleOf(sudoku.Beginner))
	p.press("hint")
	p.labelled("hint", "sudoku.hint.explain")
	p.press("hint", "lesson")
	p.reads("lesson.hidden-single.idea")
	p.press("practise")

	// The drill is solved from what the screen shows.
	p.control("drill.skip")
	drill := &board{player: p, layout: sudoku.Classic}
	grid, _ := drill.read(p.settle())
	singles := must(coach.Find(context.Background(), new(coach.NewBoard(grid)), coach.HiddenSingle))
	step := singles[len(singles)-1]
	single := step.Place[0]
	p.tap(drill.cell(single.Cell).Centre())
	p.press("digit." + single.Digit.String())
	p.reads("coach.judged.right", "Place", true, "Cell", single.Cell, "Digit", single.Digit)

	p.press("back")
	p.control("practise")
	p.press("back")
	p.labelled("hint", "sudoku.hint.apply")
	p.sees(sudokuwords.In(p.words).Technique(coach.HiddenSingle))
	p.press("hint")
	p.figure("sudoku.remaining", len(b.empty())-1)

	p.press("home", "learn")
	p.reads("learn.standing.drills", "Found", 1, "All", 1)
	p.restart()
	if f := p.await("the program to start", func(f app.Inspection) bool { return offers(f, "learn") || offers(f, "home") || offers(f, "today") }); offers(f, "home") {
		p.press("home", "learn")
	} else if offers(f, "learn") {
		p.press("learn")
	}
	p.reads("learn.standing.drills", "Found", 1, "All", 1)
}

func momentsOfASolve(p *player) {
	b := p.pastePuzzle(nearlySolved(1, 4))
	slip := b.clash()
	wrong := b.grid[slip]
	b.enter(slip, b.solution[slip])
	b.win()

	p.press("ending.review")
	p.control("lesson.hidden-single")
	p.reads("learn.moment.slip", "Cell", slip, "Digit", wrong)
	p.press("moment.0.show")
	p.reads("learn.moment.why")
	p.press("moment.retry")
	b.seesGrid(b.givens)
	b.enter(slip, b.solution[slip])
}
