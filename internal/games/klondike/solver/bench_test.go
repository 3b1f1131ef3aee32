package solver

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
)

var dealsFile = flag.String("deals", "", "a file of deals, one a line, to measure instead of those numbered 0 to 999")

func benchDeals(b *testing.B) (deals []klondike.Deal) {
	if *dealsFile == "" {
		for number := range klondike.DealNumber(1000) {
			deals = append(deals, number.Deal())
		}
		return deals
	}
	text, err := os.ReadFile(*dealsFile)
	if err != nil {
		b.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") || strings.TrimSpace(line) == "" {
			continue
		}
		deal, err := cards.ParseDeck(line)
		if err != nil {
			b.Fatal(err)
		}
		deals = append(deals, deal)
	}
	return deals
}

// stopwatch times searches of up to a second. One that stays undecided counts as longer.
type stopwatch struct {
	solver *Solver
	waits  []time.Duration
}

func (w *stopwatch) solve(b *testing.B, p klondike.Position) Result {
	start := time.Now()
	ctx, cancel := context.WithTimeout(b.Context(), time.Second)
	defer cancel()
	result := w.solver.Solve(ctx, p)
	wait := time.Since(start)
	if result.Verdict == analysis.Unknown {
		wait = max(wait, time.Second+1)
	}
	w.waits = append(w.waits, wait)
	return result
}

func benchWaits(b *testing.B, ask func(*testing.B, *stopwatch, klondike.Position)) {
	deals := benchDeals(b)
	for _, rules := range []klondike.Rules{{Draw: 1}, {Draw: 3}, {Draw: 1, Passes: 1}, {Draw: 3, Passes: 3}} {
		b.Run(fmt.Sprint("draw", rules.Draw, "-", rules.Passes), func(b *testing.B) {
			w := stopwatch{solver: New(Limits{})}
			for b.Loop() {
				for _, deal := range deals {
					ask(b, &w, rules.Start(deal))
				}
			}
			slices.Sort(w.waits)
			for _, limit := range []time.Duration{10 * time.Millisecond, 100 * time.Millisecond, time.Second} {
				within, _ := slices.BinarySearch(w.waits, limit+1)
				b.ReportMetric(100*float64(within)/float64(len(w.waits)), fmt.Sprint("%-in-", limit))
			}
			b.ReportMetric(w.waits[len(w.waits)/2].Seconds()*1000, "ms-median")
			b.ReportMetric(w.waits[len(w.waits)*99/100].Seconds()*1000, "ms-p99")
		})
	}
}

// BenchmarkDeals reports the share of deals decided within 10 ms, 100 ms and 1 s.
func BenchmarkDeals(b *testing.B) {
	benchWaits(b, func(b *testing.B, w *stopwatch, p klondike.Position) { w.solve(b, p) })
}

// BenchmarkPlay reports the wait for a verdict after each of a game's first 100 actions. The player
// plays at random one time in four, or when lost, and otherwise follows the last winning line.
func BenchmarkPlay(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 3))
	benchWaits(b, func(b *testing.B, w *stopwatch, p klondike.Position) {
		for range 100 {
			if line := w.solve(b, p).Line; len(line) > 0 && rng.IntN(4) > 0 {
				p, _ = p.Play(klondike.NewMove(line[0]))
			} else {
				p = wander(rng, p, 1)
			}
		}
	})
}
