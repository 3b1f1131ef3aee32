//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/format"
	"mulligan/internal/games/sudoku/generator"
	"mulligan/internal/games/sudoku/solver"
	"mulligan/internal/play"
)

type sudokuConvert struct {
	To format.Form `help:"The form to write: ${enum}." enum:"line,block,sdk,ss,opensudoku" default:"line"`
	source
}

func (sudokuConvert) Help() string {
	return examples("mulligan sudoku convert puzzles.opensudoku", "mulligan sudoku convert --to sdk sheet.csv > puzzle.sdk")
}

func (cmd *sudokuConvert) Run(c *console) error {
	out, written := format.NewWriter(c.stdout, cmd.To), false
	for puzzle, err := range reading(c, cmd.source, format.Read).items(func() {}) {
		if err == nil {
			written, err = true, out.Write(puzzle)
		}
		if err != nil && written {
			return errors.Join(err, out.Close())
		} else if err != nil {
			return err
		}
	}
	return out.Close()
}

type sudokuSolve struct {
	parallel
	source
}

func (sudokuSolve) Help() string {
	return examples("mulligan sudoku solve puzzles.txt", "mulligan sudoku generate --level expert -n 100 | mulligan sudoku solve")
}

func (cmd *sudokuSolve) Run(c *console) error {
	solving := each(reading(c, cmd.source, format.Read), func(_ context.Context, out []byte, p format.Puzzle) ([]byte, error) {
		solution, count := solver.Solve(p.Givens)
		if count != solver.Unique {
			return fmt.Appendln(out, count), nil
		}
		return append(solution.Append(out), '\n'), nil
	})
	solving.chunkSize = 256
	return solving.run(c, cmd.parallel)
}

type sudokuGenerate struct {
	Level string   `help:"The level: ${enum}." required:"" enum:"beginner,easy,medium,hard,expert" placeholder:"L"`
	Count positive `help:"How many puzzles." short:"n" default:"1"`
	Seed  *uint64  `help:"The first puzzle's seed; the others count on from it. Random by default." placeholder:"N"`
	parallel
}

func (sudokuGenerate) Help() string {
	return examples("mulligan sudoku generate --level hard", "mulligan sudoku generate --level easy -n 20 --seed 2026")
}

func orRandom(seed *uint64) uint64 {
	if seed == nil {
		return rand.Uint64()
	}
	return *seed
}

func (cmd *sudokuGenerate) Run(c *console) error {
	level, _ := sudoku.ParseLevel(cmd.Level) // the flag's enum has checked it
	return each(counting(orRandom(cmd.Seed), int(cmd.Count)), func(ctx context.Context, out []byte, seed uint64) ([]byte, error) {
		givens, err := generator.Generate(ctx, level, seed)
		return fmt.Appendln(out, givens), err
	}).run(c, cmd.parallel)
}

type sudokuRate struct {
	parallel
	source
}

func (sudokuRate) Help() string {
	return "Each line is GRID LEVEL SCORE TECHNIQUE.\n\n" + examples("mulligan sudoku rate puzzles.txt | sort -k3 -n")
}

func (cmd *sudokuRate) Run(c *console) error {
	return each(reading(c, cmd.source, format.Read), func(ctx context.Context, out []byte, p format.Puzzle) ([]byte, error) {
		if _, err := play.Solve(p.Givens); err != nil {
			return nil, cmd.fault(c, p.Line, err)
		}
		rating, err := coach.Rate(ctx, p.Givens)
		return fmt.Appendf(out, "%v %v %.2f %v\n", p.Givens, rating.Level, rating.Score, rating.Technique), err
	}).run(c, cmd.parallel)
}
