//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/format"
	"mulligan/internal/games/klondike/solver"
	"mulligan/internal/locale"
)

type klondikeDeal struct {
	Deal  *uint64  `help:"The first deal's number; the others count on from it. Random by default." placeholder:"N"`
	Count positive `help:"How many deals." short:"n" default:"1"`
	parallel
}

func (klondikeDeal) Help() string {
	return examples("mulligan klondike deal --deal 42", "mulligan klondike deal -n 1000 > deals.txt")
}

func (cmd *klondikeDeal) Run(c *console) error {
	first := rand.Uint64N(1e9)
	if cmd.Deal != nil {
		first = *cmd.Deal
	}
	dealing := each(counting(first, int(cmd.Count)), func(_ context.Context, out []byte, number uint64) ([]byte, error) {
		return fmt.Appendln(out, klondike.DealNumber(number).Deal()), nil
	})
	dealing.chunkSize = 256
	return dealing.run(c, cmd.parallel)
}

type klondikeSolve struct {
	Draw    klondike.DrawCount `help:"Cards to a draw: 1 or 3." enum:"1,3" default:"1"`
	Timeout time.Duration      `help:"The longest to spend on one deal." default:"1s"`
	parallel
	source
}

func (klondikeSolve) Help() string {
	return "Each line is winnable and the actions that win, unwinnable, or unknown. A summary goes to standard error.\n\n" +
		examples("mulligan klondike solve deals.txt", "mulligan klondike deal -n 100 | mulligan klondike solve --draw 3 --timeout 5s")
}

func (cmd *klondikeSolve) Validate() error {
	if cmd.Timeout <= 0 {
		return errors.New("--timeout must be more than 0")
	}
	return cmd.parallel.Validate()
}

func (cmd *klondikeSolve) Run(c *console) error {
	var counts [klondike.Unwinnable + 1]atomic.Int64
	err := batch[format.Entry]{reading(c, cmd.source, format.Read), 1, func() worker[format.Entry] {
		s := solver.New(solver.Limits{})
		return func(ctx context.Context, out []byte, entry format.Entry) ([]byte, error) {
			ctx, cancel := context.WithTimeout(ctx, cmd.Timeout)
			defer cancel()
			result := s.Solve(ctx, klondike.NewPosition(entry.Deal, cmd.Draw))
			counts[result.Verdict].Add(1)
			out = append(out, result.Verdict.String()...)
			for _, action := range result.Line {
				out = append(append(out, ' '), action.String()...)
			}
			return append(out, '\n'), nil
		}
	}}.run(c, cmd.parallel)
	if err != nil {
		return err
	}
	won, lost, open := counts[klondike.Winnable].Load(), counts[klondike.Unwinnable].Load(), counts[klondike.Unknown].Load()
	fmt.Fprintln(c.stderr, c.F("cli.verdicts", locale.Args{
		"Count": won + lost + open, "Winnable": won, "Unwinnable": lost, "Unknown": open,
		"Share": fmt.Sprintf("%.1f", 100*float64(won)/float64(won+lost+open)),
	}))
	return nil
}
