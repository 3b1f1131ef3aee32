package play

import (
	"context"
	"errors"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/generator"
	"mulligan/internal/games/sudoku/solver"
)

// Sudoku is a puzzle in progress.
type Sudoku struct {
	Ruled[sudoku.Position, sudoku.Move]
	Solution sudoku.Grid
}

// Solve returns the one solution of a puzzle, or the Refusal that says why it is not fit to play.
func Solve(givens sudoku.Grid) (sudoku.Grid, error) {
	solution, count := solver.Solve(givens)
	switch {
	case count == solver.Unique:
		return solution, nil
	case count == solver.Multiple:
		return sudoku.Grid{}, SeveralSolutions
	case givens.Clashing().IsEmpty():
		return sudoku.Grid{}, NoSolution
	}
	return sudoku.Grid{}, ClashingGivens
}

// GeneratePuzzle is the start of the Sudoku that a level and a seed give.
func GeneratePuzzle(ctx context.Context, level sudoku.Level, seed uint64) (Header, error) {
	givens, err := generator.Generate(ctx, level, seed)
	return Header{Game: SudokuKind, Start: givens.String(), Level: level.String()}, err
}

// GivenPuzzle is the start of a Sudoku that the player brought, with any progress that came with it.
func GivenPuzzle(ctx context.Context, start sudoku.Position, title string) (Header, error) {
	givens := start.Givens()
	if _, err := Solve(givens); err != nil {
		return Header{}, err
	}
	level, err := coach.Grade(ctx, givens)
	header := Header{Game: SudokuKind, Start: givens.String(), Level: level.String(), Title: title}
	if start.Grid() != givens {
		header.Entries = start.Grid().String()
	}
	if notes := start.AllNotes(); notes != (sudoku.Notes{}) {
		header.Notes = sudoku.Annotation(notes).String()
	}
	return header, err
}

// SudokuStart is the position that a header describes.
func (h Header) SudokuStart() (sudoku.Position, error) {
	var entries sudoku.Grid
	var notes sudoku.Move
	var badEntries, badNotes error
	givens, badGivens := sudoku.ParseGrid(h.Start)
	if h.Entries != "" {
		entries, badEntries = sudoku.ParseGrid(h.Entries)
	}
	if h.Notes != "" {
		notes, badNotes = sudoku.ParseMove(h.Notes)
	}
	return sudoku.InProgress(givens, entries, notes.Notes()), errors.Join(badGivens, badEntries, badNotes)
}

func newSudoku(header Header, now func() time.Time) (*Sudoku, error) {
	start, err := header.SudokuStart()
	if err != nil {
		return nil, err
	}
	g := &Sudoku{}
	if g.Solution, err = Solve(start.Givens()); err != nil {
		return nil, err
	}
	g.Ruled = newRuled(header, now, start, sudoku.ParseMove, g.marksFor)
	return g, nil
}

func (g *Sudoku) marksFor(after *sudoku.Position, move sudoku.Move) Mark {
	var marks Mark
	if after.Won() {
		marks |= Winning
	}
	if move.Verb == sudoku.Enter && move.Digit != sudoku.Empty {
		if after.Clashes(move.Cell) {
			marks |= Clash
		}
		if move.Digit != g.Solution[move.Cell] {
			marks |= Wrong
		}
	}
	return marks
}

// Rescue implements Game: it goes back to the last step with no wrong digit.
func (g *Sudoku) Rescue() (Rescued, error) {
	path := g.tree.Path()
	for step := len(path) - 1; step >= 0; step-- {
		if !g.At(path[step]).Wrong(g.Solution).IsEmpty() {
			continue
		}
		if step == len(path)-1 {
			return Rescued{}, NoWrongDigit
		}
		return g.rewind(step, true)
	}
	return Rescued{}, WrongFromStart
}

// Sketch implements Game.
func (g *Sudoku) Sketch() Sketch { return Sketch{Grid: g.Position().Grid().String()} }
