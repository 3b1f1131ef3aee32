package game

import (
	"context"
	"errors"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/generator"
	"mulligan/internal/games/sudoku/solver"
	"mulligan/internal/play"
	"mulligan/internal/search"
)

// The refusals of a puzzle that is not fit to play.
const (
	ClashingGivens   play.Refusal = "clashing-givens"
	NoSolution       play.Refusal = "no-solution"
	SeveralSolutions play.Refusal = "several-solutions"
)

// The header's fields for progress that came with a puzzle.
const (
	entriesField = "entries" // as a grid
	notesField   = "notes"   // as a `notes` move
)

// Solve returns the one solution of a puzzle, or the refusal that says why it is not fit to play.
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

var generate = search.Define("sudoku.generate", func(ctx context.Context, order play.Order) (play.Header, error) {
	level, _ := sudoku.ParseLevel(order.Level) // it is one of the definition's
	givens, err := generator.Generate(ctx, level, order.Seed)
	return play.Header{Game: Kind, Start: givens.String(), Level: level.String()}, err
})

var grade = search.Define("sudoku.grade", coach.Grade)

// Given is the start of a puzzle that the player brought, with any progress that came with it. It has yet to be admitted.
func Given(start sudoku.Position, title string) play.Header {
	givens := start.Givens()
	header := play.Header{Game: Kind, Start: givens.String(), Title: title}
	if start.Grid() != givens {
		header.Fields = header.Fields.With(entriesField, start.Grid().String())
	}
	if notes := start.AllNotes(); notes != (sudoku.Notes{}) {
		header.Fields = header.Fields.With(notesField, sudoku.Annotation(notes).String())
	}
	return header
}

func admit(ctx context.Context, h play.Header) (play.Header, error) {
	givens, err := sudoku.ParseGrid(h.Start)
	if err == nil {
		_, err = Solve(givens)
	}
	if err != nil {
		return play.Header{}, err
	}
	level, err := grade(ctx, givens)
	h.Level = level.String()
	return h, err
}

// StartOf is the position that a header describes.
func StartOf(h play.Header) (sudoku.Position, error) {
	var entries sudoku.Grid
	var notes sudoku.Move
	var badEntries, badNotes error
	givens, badGivens := sudoku.ParseGrid(h.Start)
	if text := h.Fields[entriesField]; text != "" {
		entries, badEntries = sudoku.ParseGrid(text)
	}
	if text := h.Fields[notesField]; text != "" {
		notes, badNotes = sudoku.ParseMove(text)
	}
	return sudoku.InProgress(givens, entries, notes.Notes()), errors.Join(badGivens, badEntries, badNotes)
}
