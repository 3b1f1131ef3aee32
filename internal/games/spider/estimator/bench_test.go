package estimator

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"mulligan/internal/games/spider"
	"mulligan/internal/solitaire/fair"
)

// BenchmarkAdvice follows advice through shuffled deals, one for each iteration: -benchtime 300x.
func BenchmarkAdvice(b *testing.B) {
	for _, suits := range spider.AllSuits {
		b.Run(fmt.Sprint(suits), func(b *testing.B) {
			var waits []time.Duration
			var bands [5]struct{ count, odds, wins int }
			e, games, won, actions := New(), 0, 0, 0
			for ; b.Loop(); games++ {
				p := spider.NewPosition(spider.DealNumber(games).Deal(suits))
				var given []int
				for {
					start := time.Now()
					advice := fair.Best(b.Context(), e, p)
					if waits = append(waits, time.Since(start)); len(advice.Line) == 0 {
						break
					}
					next, err := p.Play(spider.NewMove(advice.Line...))
					if err != nil {
						b.Fatal(err)
					}
					p, given = next, append(given, advice.Odds.Percent())
				}
				wins := p.Runs() / spider.AllRuns
				won, actions = won+wins, actions+wins*(1300-int(p.Score))
				for _, odds := range given {
					band := &bands[min(odds/20, 4)]
					band.count, band.odds, band.wins = band.count+1, band.odds+odds, band.wins+wins
				}
			}
			slices.Sort(waits)
			b.ReportMetric(100*float64(won)/float64(games), "%-won")
			b.ReportMetric(float64(actions)/float64(max(won, 1)), "actions")
			b.ReportMetric(waits[len(waits)*95/100].Seconds()*1000, "ms-p95")
			for _, band := range bands {
				b.Logf("%5d answers said %4.1f%%, won %4.1f%%", band.count, float64(band.odds)/float64(band.count), 100*float64(band.wins)/float64(band.count))
			}
		})
	}
}
