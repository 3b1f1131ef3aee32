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

// In the lesson on notes, a digit has two places in a box, until it goes in a cell that sees one of them.
const notedBox, notedDigit = 0, 2

var clearingCell = sudoku.CellAt(5, 0)

// slide is one screen of a reading. Its message is learn.ID.
type slide struct {
	id      locale.ID
	picture gridview.Picture
	wants   []coach.Candidate // for the player to write; none if there is only something to read
	noting  bool              // they are notes
	single  *exhibit          // the step that explains a digit; it may be nil
}

func (s *slide) digit() sudoku.Digit {
	if s.wants == nil {
		return sudoku.Empty
	}
	return s.wants[0].Digit
}

// with is the picture once some candidates have been written, as a game would show them.
func (s *slide) with(written []coach.Candidate) gridview.Picture {
	picture := s.picture
	for _, c := range written {
		move := sudoku.Move{Verb: sudoku.Enter, Cell: c.Cell, Digit: c.Digit}
		if s.noting {
			move.Verb = sudoku.Toggle
		}
		next, _ := picture.Position.Play(move) // the cell is empty
		picture.Position = &next
	}
	return picture
}

// notesLesson notes a digit that has two places in a box, rules one out, and so finds it.
func notesLesson() []slide {
	givens, _ := sudoku.ParseGrid(firstPuzzle) // constants, and tested
	solution, _ := sudoku.ParseGrid(firstSolution)
	puzzle := sudoku.NewPosition(givens)
	tinted := func(p *sudoku.Position, h sudoku.House, d sudoku.Digit) gridview.Picture {
		return gridview.Picture{Position: p, Emphasis: d, Hint: &gridview.Hint{Step: coach.Step{Houses: []sudoku.House{h}}}}
	}
	box, digit := sudoku.Box.House(notedBox), sudoku.Digit(notedDigit)
	pair := slide{id: "notes.pair", picture: tinted(&puzzle, box, digit), noting: true}
	var right coach.Candidate
	for c := range box.Cells().All() {
		if puzzle.Candidates()[c].Has(digit) {
			pair.wants = append(pair.wants, coach.Candidate{Cell: c, Digit: digit})
		}
		if solution[c] == digit {
			right = coach.Candidate{Cell: c, Digit: digit}
		}
	}
	noted := pair.with(pair.wants).Position
	later, _ := noted.Play(sudoku.Move{Verb: sudoku.Enter, Cell: clearingCell, Digit: digit})
	cleared := slide{id: "notes.cleared", picture: tinted(&later, box, digit), wants: []coach.Candidate{right}}
	cleared.picture.Changed, cleared.picture.Glow = clearingCell.Set(), 1
	return []slide{
		{id: "notes.why", picture: pair.picture}, pair, cleared,
		{id: "notes.full", picture: gridview.Picture{Position: new(sudoku.InProgress(givens, sudoku.Grid{}, puzzle.Candidates()))}},
	}
}

func firstLesson() []slide {
	givens, _ := sudoku.ParseGrid(firstPuzzle) // constants, and tested
	solution, _ := sudoku.ParseGrid(firstSolution)
	puzzle, finished := sudoku.NewPosition(givens), sudoku.NewPosition(solution)
	rule := func(id locale.ID, h sudoku.House) slide {
		return slide{id: "basics." + id, picture: gridview.Picture{Position: &finished, Hint: &gridview.Hint{Step: coach.Step{Houses: []sudoku.House{h}}}}}
	}
	row, nearly := sudoku.Row.House(3), givens
	for c := range row.Cells().Without(row.Cells().And(puzzle.Empty()).First()).All() {
		nearly[c] = solution[c]
	}
	last, scan, alone := singleIn("last", nearly, row), singleIn("scan", givens, sudoku.Box.House(0)), singleIn("alone", givens, sudoku.Box.House(5))
	scan.picture.Emphasis = scan.digit()
	return []slide{
		rule("row", row), rule("column", sudoku.Column.House(6)), rule("box", sudoku.Box.House(5)), last,
		{id: "basics.sees", picture: gridview.Picture{Position: &puzzle, Selected: sudoku.CellAt(3, 6).Set(), Highlight: true}},
		scan, alone,
		{id: "basics.end", picture: gridview.Picture{Position: &puzzle}},
	}
}

// singleIn is the slide that asks for a house's first hidden single.
func singleIn(id locale.ID, givens sudoku.Grid, h sudoku.House) slide {
	b := coach.NewBoard(givens)
	steps, _ := coach.Find(context.Background(), &b, coach.HiddenSingle) // it fails only when cancelled
	step := steps[slices.IndexFunc(steps, func(s coach.Step) bool { return s.Houses[0] == h })]
	task := &exhibit{b.Position(), b.AllCandidates(), step}
	return slide{id: "basics." + id, picture: task.clued(), wants: step.Place, single: task}
}
