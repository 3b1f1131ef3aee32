package solver

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"mulligan/internal/analysis"
	"mulligan/internal/games/freecell"
)

// BenchmarkDeals solves Microsoft's deals from 20,001 on; give it -benchtime 10000x.
func BenchmarkDeals(b *testing.B) {
	s, number := New(Limits{}), freecell.DealNumber(20_000)
	var states, actions int
	for b.Loop() {
		number++
		result := s.Solve(b.Context(), freecell.NewPosition(number.Deal()))
		if result.Verdict == analysis.Unknown {
			b.Fatalf("deal %d is undecided", number)
		}
		states, actions = states+int(result.States), actions+len(result.Line)
	}
	b.ReportMetric(float64(states)/float64(b.N), "states/op")
	b.ReportMetric(float64(actions)/float64(b.N), "actions/op")
}

// BenchmarkInPlay times the verdict on each step of games in which a player follows a winning line
// but makes a random move one time in three. A game ends at the win, or on its third lost step.
func BenchmarkInPlay(b *testing.B) {
	s, rng := New(Limits{}), rand.New(rand.NewPCG(1, 1))
	var times []time.Duration
	var states []int64
	lost := 0
	for b.Loop() {
		p := freecell.NewPosition(freecell.DealNumber(1 + rng.IntN(1_000_000)).Deal())
		var line []freecell.Action
		for end := lost + 3; lost < end && !p.Won() && len(p.Legal()) > 0; line = line[1:] {
			start := time.Now()
			result := s.Solve(b.Context(), p)
			times, states = append(times, time.Since(start)), append(states, result.States)
			switch {
			case result.Verdict == analysis.Unknown:
				b.Fatalf("%v is undecided", p)
			case result.Verdict == analysis.Unwinnable:
				lost++
			case len(line) == 0:
				line = result.Line
			}
			if legal := p.Legal(); len(line) == 0 || rng.IntN(3) == 0 {
				line = []freecell.Action{legal[rng.IntN(len(legal))]}
			}
			if err := p.Apply(line[0]); err != nil {
				b.Fatal(err)
			}
		}
	}
	slices.Sort(times)
	slices.Sort(states)
	b.ReportMetric(float64(len(times)), "verdicts")
	b.ReportMetric(float64(lost), "lost")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
	b.ReportMetric(float64(states[len(states)*99/100]), "p99-states")
	b.ReportMetric(float64(states[len(states)-1]), "max-states")
}
