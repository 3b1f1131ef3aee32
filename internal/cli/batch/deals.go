//go:build !js

package batch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/cards/cardfile"
	"mulligan/internal/locale"
)

// Dealing is the flags of a card game's deal command.
type Dealing struct {
	Deal  *uint64  `help:"The first deal's number; the others count on from it. Random by default." placeholder:"N"`
	Count Positive `help:"How many deals." short:"n" default:"1"`
	Parallel
}

// Print prints numbered deals, one a line.
func (d Dealing) Print(c *Console, deal func(number uint64) (cards.Deck, error)) error {
	first := 1 + rand.Uint64N(1e9)
	if d.Deal != nil {
		first = *d.Deal
	}
	dealing := Each(Counting(first, int(d.Count)), func(_ context.Context, out []byte, number uint64) ([]byte, error) {
		deck, err := deal(number)
		return fmt.Appendln(out, deck), err
	})
	dealing.ChunkSize = 256
	return dealing.Run(c, d.Parallel)
}

// Converting is the flags of a card game's convert command.
type Converting struct{ Source }

// Print prints each deal of the input on a line.
func (v Converting) Print(c *Console, game cardfile.Game) error {
	read := func(r io.Reader) iter.Seq2[cardfile.Entry, error] { return cardfile.Read(r, game) }
	converting := Each(Reading(c, v.Source, read), func(_ context.Context, out []byte, entry cardfile.Entry) ([]byte, error) {
		return fmt.Appendln(out, entry.Deal), nil
	})
	converting.ChunkSize = 256
	return converting.Run(c, Parallel{Jobs: 1})
}

// Solving is the flags of a card game's solve command.
type Solving struct {
	Timeout time.Duration `help:"The longest to spend on one deal." default:"1s"`
	Parallel
	Source
}

// SolvingHelp describes the output of Solve.
const SolvingHelp = "Each line is winnable and the actions that win, unwinnable, or unknown. A summary goes to standard error.\n\n"

// Validate is called by the parser.
func (s Solving) Validate() error {
	if s.Timeout <= 0 {
		return errors.New("--timeout must be more than 0")
	}
	return s.Parallel.Validate()
}

// Solver decides one deal after another, for one goroutine.
type Solver[Deal any, Action fmt.Stringer] func(context.Context, Deal) (analysis.Verdict, []Action)

// Solve prints each deal's verdict and winning line, and then a summary.
func Solve[Deal any, Action fmt.Stringer](c *Console, s Solving, read func(io.Reader) iter.Seq2[Deal, error], newSolver func() Solver[Deal, Action]) error {
	var counts [analysis.Unwinnable + 1]atomic.Int64
	err := Batch[Deal]{Reading(c, s.Source, read), 1, func() Worker[Deal] {
		solve := newSolver()
		return func(ctx context.Context, out []byte, deal Deal) ([]byte, error) {
			ctx, cancel := context.WithTimeout(ctx, s.Timeout)
			defer cancel()
			verdict, line := solve(ctx, deal)
			counts[verdict].Add(1)
			return appendLine(out, verdict.String(), line), nil
		}
	}}.Run(c, s.Parallel)
	if err != nil {
		return err
	}
	won, lost, open := counts[analysis.Winnable].Load(), counts[analysis.Unwinnable].Load(), counts[analysis.Unknown].Load()
	fmt.Fprintln(c.Stderr, c.F("cli.verdicts", locale.Args{
		"Count": won + lost + open, "Winnable": won, "Unwinnable": lost, "Unknown": open,
		"Share": fmt.Sprintf("%.1f", 100*float64(won)/float64(won+lost+open)),
	}))
	return nil
}

// Advising is the flags of a card game's advise command.
type Advising struct {
	Parallel
	Source
}

// AdvisingHelp describes the output of Advise.
const AdvisingHelp = "Advice sees only the cards that a player has seen, and never undoes. Each line is won or lost, and the actions played.\n\n"

// Advise prints how each deal ends on advice, and the actions.
func Advise[Deal any, Action fmt.Stringer](
	c *Console, a Advising, read func(io.Reader) iter.Seq2[Deal, error], playOut func(context.Context, Deal) (line []Action, won bool, err error),
) error {
	return Each(Reading(c, a.Source, read), func(ctx context.Context, out []byte, deal Deal) ([]byte, error) {
		line, won, err := playOut(ctx, deal)
		if err != nil {
			return out, err
		}
		return appendLine(out, map[bool]string{true: "won", false: "lost"}[won], line), nil
	}).Run(c, a.Parallel)
}

func appendLine[Action fmt.Stringer](out []byte, result string, line []Action) []byte {
	out = append(out, result...)
	for _, action := range line {
		out = append(append(out, ' '), action.String()...)
	}
	return append(out, '\n')
}
