package learnview

import (
	"context"
	"slices"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/locale"
)

// The first lesson's puzzle, and its solution.
const (
	firstPuzzle   = ".8175..2....1..756..5.291...13.7.4..9.7...2.5..6.9.38...894.6..674..3....2..6783."
	firstSolution = "481756923392184756765329148813275469947638215256491387538942671674813592129567834"
)

// slide is one screen of the first lesson.
type slide struct {
	id      locale.ID
	picture gridview.Picture
	task    *exhibit // the digit to fill in; nil if there is only something to read
}

func (s *slide) digit() sudoku.Digit {
	if s.task == nil {
		return sudoku.Empty
	}
	return s.task.step.Place[0].Digit
}

func firstLesson() []slide {
	givens, _ := sudoku.ParseGrid(firstPuzzle) // constants, and tested
	solution, _ := sudoku.ParseGrid(firstSolution)
	puzzle, finished := sudoku.NewPosition(givens), sudoku.NewPosition(solution)
	rule := func(id locale.ID, h sudoku.House) slide {
		return slide{id: id, picture: gridview.Picture{Position: &finished, Hint: &gridview.Hint{Step: coach.Step{Houses: []sudoku.House{h}}}}}
	}
	row, nearly := sudoku.Row.House(3), givens
	for c := range row.Cells().Without(row.Cells().And(puzzle.Empty()).First()).All() {
		nearly[c] = solution[c]
	}
	last, scan, alone := singleIn("last", nearly, row), singleIn("scan", givens, sudoku.Box.House(0)), singleIn("alone", givens, sudoku.Box.House(5))
	scan.picture.Emphasis = scan.digit()
	return []slide{
		rule("row", row), rule("column", sudoku.Column.House(6)), rule("box", sudoku.Box.House(5)), last,
		{id: "sees", picture: gridview.Picture{Position: &puzzle, Selected: sudoku.CellAt(3, 6).Set(), Highlight: true}},
		scan, alone,
		{id: "notes", picture: gridview.Picture{Position: new(sudoku.InProgress(givens, sudoku.Grid{}, puzzle.Candidates()))}},
	}
}

// singleIn is the slide that asks for a house's first hidden single.
func singleIn(id locale.ID, givens sudoku.Grid, h sudoku.House) slide {
	b := coach.NewBoard(givens)
	steps, _ := coach.Find(context.Background(), &b, coach.HiddenSingle) // it fails only when cancelled
	step := steps[slices.IndexFunc(steps, func(s coach.Step) bool { return s.Houses[0] == h })]
	task := &exhibit{b.Position(), b.AllCandidates(), step}
	return slide{id, task.clued(), task}
}
