package coach

import (
	"context"
	"errors"

	"mulligan/internal/games/sudoku"
)

// BeginnerGivens is the fewest givens that a beginner's puzzle has.
const BeginnerGivens = 36

// Rating is how hard a puzzle is, judged by the hardest step of its explanation.
type Rating struct {
	Level     sudoku.Level
	Score     float64 // from 1 to about 12; a harder technique or a longer chain scores more
	Technique Technique
}

// Rate grades a puzzle that has one solution.
func Rate(ctx context.Context, puzzle sudoku.Grid) (Rating, error) {
	return rateUpTo(ctx, puzzle, sudoku.Extreme)
}

// Grade is Rate's level alone. It is quick even for an extreme puzzle, because it needs no forcing chain.
func Grade(ctx context.Context, puzzle sudoku.Grid) (sudoku.Level, error) {
	rating, err := rateUpTo(ctx, puzzle, sudoku.Expert)
	if errors.Is(err, ErrStuck) {
		return sudoku.Extreme, nil
	}
	return rating.Level, err
}

// HasLevel reports whether Rate would give this level, without trying harder techniques.
func HasLevel(ctx context.Context, puzzle sudoku.Grid, level sudoku.Level) (bool, error) {
	rating, err := rateUpTo(ctx, puzzle, level)
	if errors.Is(err, ErrStuck) {
		return false, nil
	}
	return err == nil && rating.Level == level, err
}

func rateUpTo(ctx context.Context, puzzle sudoku.Grid, ceiling sudoku.Level) (Rating, error) {
	var hardest Step
	err := grading.upTo(ceiling).solve(ctx, NewBoard(puzzle), func(step Step) {
		if step.effort > hardest.effort {
			hardest = step
		}
	})
	if err != nil {
		return Rating{}, err
	}
	level := hardest.Technique.Level()
	if puzzle.Filled().Len() < BeginnerGivens {
		level = max(level, sudoku.Easy)
	}
	return Rating{level, float64(hardest.effort) / 100, hardest.Technique}, nil
}
