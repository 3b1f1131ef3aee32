//go:build !js

package command

import (
	"context"

	"mulligan/internal/cli/batch"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/estimator"
	"mulligan/internal/games/klondike/format"
)

// ruleFlags are the rules that change how a deal can be played.
type ruleFlags struct {
	Draw   klondike.DrawCount `help:"Cards to a draw: 1 or 3." enum:"1,3" default:"1"`
	Passes passes             `help:"Times through the stock: 1 to 99, or unlimited." default:"unlimited" placeholder:"N"`
}

type passes struct{ klondike.Passes }

func (p *passes) UnmarshalText(text []byte) (err error) {
	p.Passes, err = klondike.ParsePasses(string(text))
	return err
}

func (f ruleFlags) start(deal klondike.Deal) klondike.Position {
	return klondike.Rules{Draw: f.Draw, Passes: f.Passes.Passes}.Start(deal)
}

type adviseCommand struct {
	ruleFlags
	batch.Advising
}

func (adviseCommand) Help() string {
	return batch.AdvisingHelp +
		batch.Examples("mulligan klondike advise deals.txt", "mulligan klondike deal -n 100 | mulligan klondike advise --draw 3 --passes 3")
}

func (cmd *adviseCommand) Run(c *batch.Console) error {
	return batch.Advise(c, cmd.Advising, format.Read, func(ctx context.Context, entry format.Entry) ([]klondike.Action, bool, error) {
		line, end, err := estimator.New("").PlayOut(ctx, cmd.start(entry.Deal))
		return line, end.Won(), err
	})
}
