//go:build !js

// Package command is Spider on the command line.
package command

import (
	"context"

	"mulligan/internal/analysis"
	"mulligan/internal/cards/cardfile"
	"mulligan/internal/cli"
	"mulligan/internal/cli/batch"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/estimator"
	"mulligan/internal/games/spider/format"
	"mulligan/internal/games/spider/game"
	"mulligan/internal/games/spider/solver"
)

// Command is `mulligan spider`.
var Command = cli.Command{
	Definition: game.Definition, Dialect: game.NewDialect, Batch: func() any { return &commands{} },
	Help:         "Play, deal and solve Spider solitaire.",
	Examples:     []string{"mulligan spider", "mulligan spider --suits 2 --text", "mulligan spider solve deals.txt"},
	PlayExamples: []string{"mulligan spider", "mulligan spider play --suits 4 --deal 42", "mulligan spider play --text --level any"},
}

type commands struct {
	Deal     dealCommand     `cmd:"" help:"Print deals."`
	Convert  convertCommand  `cmd:"" help:"Print each deal of a file as 104 cards on a line."`
	Solve    solveCommand    `cmd:"" help:"Print each deal's verdict and a winning line."`
	Advise   adviseCommand   `cmd:"" help:"Play each deal on advice that sees no hidden card."`
	Practice practiceCommand `cmd:"" help:"Print positions in which a natural move is a mistake."`
}

type suitsFlag struct {
	Suits spider.Suits `help:"The suits of a deal that is given by its number: 1, 2 or 4." enum:"1,2,4" default:"1"`
}

type dealCommand struct {
	suitsFlag
	batch.Dealing
}

func (dealCommand) Help() string {
	return batch.Examples("mulligan spider deal --deal 42", "mulligan spider deal --suits 2 -n 1000 > deals.txt")
}

func (cmd *dealCommand) Run(c *batch.Console) error {
	return cmd.Print(c, format.Game(cmd.Suits).Numbered)
}

type convertCommand struct {
	suitsFlag
	batch.Converting
}

func (convertCommand) Help() string { return batch.Examples("mulligan spider convert deal.json") }

func (cmd *convertCommand) Run(c *batch.Console) error { return cmd.Print(c, format.Game(cmd.Suits)) }

type solveCommand struct {
	suitsFlag
	batch.Solving
}

func (solveCommand) Help() string {
	return batch.SolvingHelp + batch.Examples("mulligan spider solve deals.txt", "mulligan spider deal --suits 4 -n 10 | mulligan spider solve --timeout 10s")
}

func (cmd *solveCommand) Run(c *batch.Console) error {
	return batch.Solve(c, cmd.Solving, format.Reader(cmd.Suits), func() batch.Solver[cardfile.Entry, spider.Action] {
		return func(ctx context.Context, entry cardfile.Entry) (analysis.Verdict, []spider.Action) {
			found := solver.Solve(ctx, spider.NewPosition(entry.Deal))
			return found.Verdict, found.Line
		}
	})
}

type adviseCommand struct {
	suitsFlag
	batch.Advising
}

func (adviseCommand) Help() string {
	return batch.AdvisingHelp + batch.Examples("mulligan spider advise deals.txt", "mulligan spider deal --suits 2 -n 10 | mulligan spider advise")
}

func (cmd *adviseCommand) Run(c *batch.Console) error {
	return batch.Advise(c, cmd.Advising, format.Reader(cmd.Suits), func(ctx context.Context, entry cardfile.Entry) ([]spider.Action, bool, error) {
		line, end, err := estimator.New().PlayOut(ctx, spider.NewPosition(entry.Deal))
		return line, end.Won(), err
	})
}

type practiceCommand struct{ batch.Practising }

func (practiceCommand) Help() string {
	return batch.PractisingHelp(game.Course.Themes) + batch.Examples("mulligan spider practice --theme other-suit -n 5")
}

func (cmd *practiceCommand) Validate() error { return cmd.Check(game.Course.Themes) }

func (cmd *practiceCommand) Run(c *batch.Console) error {
	return cmd.Print(c, game.Course.NewDrill, "suits")
}
