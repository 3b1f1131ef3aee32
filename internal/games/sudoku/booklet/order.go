package booklet

import (
	"bytes"
	"context"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/printing"
	"mulligan/internal/games/sudoku/solver"
	"mulligan/internal/locale"
	"mulligan/internal/search"
)

var _ = search.Define(printing.Search, func(ctx context.Context, order printing.Order) ([]byte, error) {
	puzzles := make([]Puzzle, len(order.Puzzles))
	for i, ordered := range order.Puzzles {
		layout, givens, err := sudoku.ParsePuzzle(ordered.Line)
		if err != nil {
			return nil, err
		}
		solution, _, err := solver.SolveIn(ctx, layout, givens)
		if err != nil {
			return nil, err
		}
		level, _ := sudoku.ParseLevel(ordered.Level) // every game is graded when it starts
		puzzles[i] = Puzzle{Layout: layout, Givens: givens, Solution: solution, Level: level, Title: ordered.Title}
	}
	var pdf bytes.Buffer
	err := Write(&pdf, puzzles, Options{Paper: Paper(order.Paper), PerPage: order.PerPage, Solutions: order.Solutions, Printer: locale.New(order.Language)})
	return pdf.Bytes(), err
})
