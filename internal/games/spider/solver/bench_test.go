package solver

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"mulligan/internal/analysis"
	"mulligan/internal/games/spider"
)

// BenchmarkSolve gives each shuffled deal 10 s, one deal for each iteration: -benchtime 200x.
func BenchmarkSolve(b *testing.B) {
	for _, suits := range spider.AllSuits {
		b.Run(fmt.Sprint(suits), func(b *testing.B) {
			var times []time.Duration
			deals, actions := 0, 0
			for ; b.Loop(); deals++ {
				ctx, cancel := context.WithTimeout(b.Context(), 10*time.Second)
				start := time.Now()
				if found := Solve(ctx, spider.NewPosition(spider.DealNumber(1_000_000+deals).Deal(suits))); found.Verdict == analysis.Winnable {
					times, actions = append(times, time.Since(start)), actions+len(found.Line)
				}
				cancel()
			}
			slices.Sort(times)
			quick, _ := slices.BinarySearch(times, time.Second)
			b.ReportMetric(100*float64(quick)/float64(deals), "%-in-1s")
			b.ReportMetric(100*float64(len(times))/float64(deals), "%-in-10s")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-median")
			b.ReportMetric(float64(actions)/float64(len(times)), "actions")
		})
	}
}
