//go:build !js

package command

import (
	"context"
	"fmt"

	"mulligan/internal/cli/batch"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/practice"
)

type practiceCommand struct {
	Technique string         `help:"The technique that is the next step." required:"" placeholder:"ID"`
	Count     batch.Positive `help:"How many positions." short:"n" default:"1"`
	Seed      *uint64        `help:"The first position's seed; the others count on from it. Random by default." placeholder:"N"`
	batch.Parallel
}

func (practiceCommand) Help() string {
	return fmt.Sprintf("Each line is a HoDoKu position. Techniques: %v.\n\n", coach.TechniquesFor(sudoku.Classic)) +
		batch.Examples("mulligan sudoku practice --technique x-wing -n 5", "mulligan sudoku practice --technique sue-de-coq | mulligan sudoku explain")
}

func (cmd *practiceCommand) Validate() error {
	if technique, known := coach.ParseTechnique(cmd.Technique); cmd.Technique != "" && (!known || !technique.RunsOn(sudoku.Classic)) {
		return fmt.Errorf("--technique %q is not one of classic Sudoku's: %v", cmd.Technique, coach.TechniquesFor(sudoku.Classic))
	}
	return cmd.Parallel.Validate()
}

func (cmd *practiceCommand) Run(c *batch.Console) error {
	technique, _ := coach.ParseTechnique(cmd.Technique) // Validate has checked it
	return batch.Each(batch.Counting(batch.OrRandom(cmd.Seed), int(cmd.Count)), func(ctx context.Context, out []byte, seed uint64) ([]byte, error) {
		drill, err := practice.New(ctx, technique, seed)
		return fmt.Appendln(out, drill.HoDoKu()), err
	}).Run(c, cmd.Parallel)
}
