//go:build !js

// Package command is Klondike on the command line.
package command

import (
	"context"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/cli"
	"mulligan/internal/cli/batch"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/format"
	"mulligan/internal/games/klondike/game"
	"mulligan/internal/games/klondike/solver"
)

// Command is `mulligan klondike`.
var Command = cli.Command{
	Definition: game.Definition, Dialect: game.NewDialect, Batch: func() any { return &commands{} },
	Help:         "Play, deal and solve Klondike solitaire.",
	Examples:     []string{"mulligan klondike", "mulligan klondike --draw 3 --text", "mulligan klondike solve deals.txt"},
	PlayExamples: []string{"mulligan klondike", "mulligan klondike play --draw 3 --deal 42", "mulligan klondike play --text --level hard"},
}

type commands struct {
	Deal     dealCommand     `cmd:"" help:"Print deals."`
	Convert  convertCommand  `cmd:"" help:"Print each deal of a file as 52 cards on a line."`
	Solve    solveCommand    `cmd:"" help:"Print each deal's verdict and a winning line."`
	Advise   adviseCommand   `cmd:"" help:"Play each deal on advice that sees no hidden card."`
	Practice practiceCommand `cmd:"" help:"Print positions in which a natural move is a mistake."`
}

type dealCommand struct{ batch.Dealing }

func (dealCommand) Help() string {
	return batch.Examples("mulligan klondike deal --deal 42", "mulligan klondike deal -n 1000 > deals.txt")
}

func (cmd *dealCommand) Run(c *batch.Console) error {
	return cmd.Print(c, func(number uint64) (cards.Deck, error) { return klondike.DealNumber(number).Deal(), nil })
}

type solveCommand struct {
	ruleFlags
	batch.Solving
}

func (solveCommand) Help() string {
	return batch.SolvingHelp +
		batch.Examples("mulligan klondike solve deals.txt", "mulligan klondike deal -n 100 | mulligan klondike solve --draw 3 --timeout 5s")
}

func (cmd *solveCommand) Run(c *batch.Console) error {
	return batch.Solve(c, cmd.Solving, format.Read, func() batch.Solver[format.Entry, klondike.Action] {
		s := solver.New(solver.Limits{})
		return func(ctx context.Context, entry format.Entry) (analysis.Verdict, []klondike.Action) {
			result := s.Solve(ctx, cmd.start(entry.Deal))
			return result.Verdict, result.Line
		}
	})
}

type convertCommand struct{ batch.Converting }

func (convertCommand) Help() string { return batch.Examples("mulligan klondike convert deal.json") }

func (cmd *convertCommand) Run(c *batch.Console) error { return cmd.Print(c, format.Game) }

type practiceCommand struct{ batch.Practising }

func (practiceCommand) Help() string {
	return batch.PractisingHelp(game.Course.Themes) + batch.Examples("mulligan klondike practice --theme wrong-king -n 5")
}

func (cmd *practiceCommand) Validate() error { return cmd.Check(game.Course.Themes) }

func (cmd *practiceCommand) Run(c *batch.Console) error {
	return cmd.Print(c, game.Course.NewDrill, "draw")
}
