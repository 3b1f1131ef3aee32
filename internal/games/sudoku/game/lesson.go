package game

import (
	"context"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/play"
)

// Deduction is one piece of logic, and the move that acts on it.
type Deduction struct {
	Step       coach.Step
	Candidates sudoku.Notes // as they stand before the step
	Move       sudoku.Move  // enters the digit, or leaves the affected cells with their true candidates
	known      bool         // the player's notes show it already
}

// Lesson is a Sudoku hint: either a wrong digit to erase, or the deductions that lead to the next digit.
type Lesson struct {
	Deductions []Deduction // none if a digit is wrong
	Move       sudoku.Move // erases the wrong digit, or enters the next one
	Err        error
}

// Next is the first deduction that the player has not made. It reports false if a digit is wrong.
func (l Lesson) Next() (Deduction, bool) {
	for _, d := range l.Deductions {
		if !d.known {
			return d, true
		}
	}
	return Deduction{}, false
}

// Teach returns the work that finds a lesson for the current position; it may run in any goroutine.
//
// The coach reasons from the digits and from its own earlier hints, never from the
// player's notes, which may be wrong or incomplete. Notes only let it skip what they show.
func (g *Game) Teach() func(context.Context) Lesson {
	position, board := g.Position(), g.taught()
	wrong, isWrong := g.firstWrong()
	return func(ctx context.Context) Lesson {
		if isWrong {
			return Lesson{Move: sudoku.Move{Verb: sudoku.Enter, Cell: wrong}}
		}
		if position.Won() {
			return Lesson{Err: play.AlreadyWon}
		}
		steps, err := coach.ToPlacement(ctx, board)
		lesson := Lesson{Err: err}
		for _, step := range steps {
			d := deduce(position, &board, step)
			lesson.Deductions, lesson.Move = append(lesson.Deductions, d), d.Move
		}
		return lesson
	}
}

// firstWrong is the wrong entry that has stood longest.
func (g *Game) firstWrong() (sudoku.Cell, bool) {
	wrong := g.Position().Wrong(g.Solution)
	for path := g.Tree().Path(); wrong.Len() > 1 && len(path) > 1; path = path[:len(path)-1] {
		if move := g.Move(path[len(path)-1]); move.Verb == sudoku.Enter {
			wrong = wrong.Without(move.Cell)
		}
	}
	return wrong.First(), !wrong.IsEmpty()
}

// taught is the current board, less the candidates that hints on the way here have removed.
func (g *Game) taught() coach.Board {
	board := coach.NewBoard(g.Position().Grid())
	for _, n := range g.Tree().Path() {
		if !g.Marks(n).Has(play.Hinted) || g.Move(n).Verb != sudoku.Annotate {
			continue
		}
		for c, left := range g.Move(n).Notes() {
			if left.Has(g.Solution[c]) {
				for d := range (board.Candidates(sudoku.Cell(c)) &^ left).All() {
					board.Eliminate(coach.Candidate{Cell: sudoku.Cell(c), Digit: d})
				}
			}
		}
	}
	return board
}

// deduce applies step to board.
func deduce(position *sudoku.Position, board *coach.Board, step coach.Step) Deduction {
	d := Deduction{Step: step}
	notesEverywhere := true
	for c := range sudoku.Cells {
		d.Candidates[c] = board.Candidates(c)
		notesEverywhere = notesEverywhere && (position.Digit(c) != sudoku.Empty || position.Notes(c) != 0)
	}
	board.Apply(step)
	if len(step.Place) > 0 {
		d.Move = sudoku.Move{Verb: sudoku.Enter, Cell: step.Place[0].Cell, Digit: step.Place[0].Digit}
		return d
	}
	var left sudoku.Notes
	d.known = true
	for _, removed := range step.Remove {
		c := removed.Cell
		left[c] = board.Candidates(c)
		// Sparse notes say nothing about the digits that they leave out.
		d.known = d.known && (position.Notes(c) == left[c] || notesEverywhere && !position.Notes(c).Has(removed.Digit))
	}
	d.Move = sudoku.Annotation(left)
	return d
}
