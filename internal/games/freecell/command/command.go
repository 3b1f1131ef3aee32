//go:build !js

// Package command is FreeCell on the command line.
package command

import (
	"context"

	"mulligan/internal/analysis"
	"mulligan/internal/cards/cardfile"
	"mulligan/internal/cli"
	"mulligan/internal/cli/batch"
	"mulligan/internal/games/freecell"
	"mulligan/internal/games/freecell/format"
	"mulligan/internal/games/freecell/game"
	"mulligan/internal/games/freecell/solver"
)

// Command is `mulligan freecell`.
var Command = cli.Command{
	Definition: game.Definition, Dialect: game.NewDialect, Batch: func() any { return &commands{} },
	Help:         "Play, deal and solve FreeCell.",
	Examples:     []string{"mulligan freecell", "mulligan freecell --deal 617 --text", "mulligan freecell solve deals.txt"},
	PlayExamples: []string{"mulligan freecell", "mulligan freecell play --deal 617", "mulligan freecell play --text --level hard"},
}

type commands struct {
	Deal     dealCommand     `cmd:"" help:"Print deals, by Microsoft's numbers."`
	Solve    solveCommand    `cmd:"" help:"Print each deal's verdict and a winning line."`
	Convert  convertCommand  `cmd:"" help:"Print each deal of a file as 52 cards on a line."`
	Practice practiceCommand `cmd:"" help:"Print positions in which a natural move loses."`
}

type dealCommand struct{ batch.Dealing }

func (dealCommand) Help() string {
	return batch.Examples("mulligan freecell deal --deal 617", "mulligan freecell deal --deal 1 -n 32000 > deals.txt")
}

func (cmd *dealCommand) Run(c *batch.Console) error { return cmd.Print(c, format.Game.Numbered) }

type solveCommand struct{ batch.Solving }

func (solveCommand) Help() string {
	return batch.SolvingHelp +
		batch.Examples("mulligan freecell solve deals.txt", "mulligan freecell deal --deal 11982 | mulligan freecell solve")
}

func (cmd *solveCommand) Run(c *batch.Console) error {
	return batch.Solve(c, cmd.Solving, format.Read, func() batch.Solver[cardfile.Entry, freecell.Action] {
		s := solver.New(solver.Limits{})
		return func(ctx context.Context, entry cardfile.Entry) (analysis.Verdict, []freecell.Action) {
			result := s.Solve(ctx, freecell.NewPosition(entry.Deal))
			return result.Verdict, result.Line
		}
	})
}

type convertCommand struct{ batch.Converting }

func (convertCommand) Help() string { return batch.Examples("mulligan freecell convert board.txt") }

func (cmd *convertCommand) Run(c *batch.Console) error { return cmd.Print(c, format.Game) }

type practiceCommand struct{ batch.Practising }

func (practiceCommand) Help() string {
	return batch.PractisingHelp(game.Course.Themes) + batch.Examples("mulligan freecell practice --theme last-cell -n 5")
}

func (cmd *practiceCommand) Validate() error { return cmd.Check(game.Course.Themes) }

func (cmd *practiceCommand) Run(c *batch.Console) error { return cmd.Print(c, game.Course.NewDrill) }
