//go:build tune

package solver

import (
	"context"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"mulligan/internal/analysis"
	"mulligan/internal/games/freecell"
)

var (
	tuned       = flag.Int("attempt", 0, "which attempt of the schedule to tune, on the deals that those before it leave")
	generations = flag.Int("generations", 60, "how long to tune")
	sampleSize  = flag.Int("deals", 60, "deals to a generation")
	spread      = flag.Float64("spread", 0.4, "the size of the first changes, as a share of each weight")
)

// TestTune prints better weights for one attempt:
//
//	go test -tags tune -run Tune -v ./internal/games/freecell/solver -attempt 0
func TestTune(t *testing.T) {
	x, ctx := &New(Limits{}).search, context.Background()
	number := freecell.DealNumber(2_000_000) // clear of the deals that are measured
	var pool []freecell.Position
	for len(pool) < min(*sampleSize**generations, 6000/(1+2**tuned**tuned)) {
		number++
		p := freecell.NewPosition(number.Deal())
		x.start(&p, freecell.CellCount)
		if !slices.ContainsFunc(schedule[:*tuned], func(a attempt) bool { return x.run(ctx, a.weights, a.states) != analysis.Unknown }) {
			pool = append(pool, p)
		}
	}
	t.Logf("%d of %d deals come to this attempt", len(pool), number-2_000_000)
	limit := min(schedule[*tuned].states, 2000)
	evolve(t, *schedule[*tuned].weights, pool, func(w *weights, p *freecell.Position) float64 {
		x.start(p, freecell.CellCount)
		if x.run(ctx, w, limit) == analysis.Unknown {
			return 1.75 * float64(limit)
		}
		return float64(x.work)
	})
}

// evolve tries random changes to the weights in opposite pairs, and moves towards those that cost least.
func evolve(t *testing.T, start weights, pool []freecell.Position, cost func(*weights, *freecell.Position) float64) {
	const population, parents = 24, 8
	type candidate struct {
		change [terms]float64
		cost   float64
	}
	rng := rand.New(rand.NewPCG(1, 2))
	var mean [terms]float64
	for i, w := range start {
		mean[i] = float64(w)
	}
	changed := func(change *[terms]float64) (w weights) {
		for i := range w {
			w[i] = int32(math.Round(mean[i] + change[i]))
		}
		return w
	}
	for generation := range *generations {
		size := *spread * (1 - 0.6*float64(generation)/float64(*generations))
		candidates := make([]candidate, population)
		for i := range candidates {
			c := &candidates[i]
			for term := range c.change {
				c.change[term] = size * (math.Abs(mean[term]) + leeway(term)) * rng.NormFloat64()
				if i%2 == 1 {
					c.change[term] = -candidates[i-1].change[term]
				}
			}
			w := changed(&c.change)
			for deal := range *sampleSize {
				c.cost += cost(&w, &pool[(generation**sampleSize+deal)%len(pool)]) / float64(*sampleSize)
			}
		}
		slices.SortFunc(candidates, func(a, b candidate) int { return int(math.Copysign(1, a.cost-b.cost)) })
		for _, c := range candidates[:parents] {
			for term := range mean {
				mean[term] += c.change[term] / parents
			}
		}
		if generation%10 == 9 {
			t.Logf("median cost %.1f: %v", candidates[population/2].cost, changed(new([terms]float64)))
		}
	}
}

// leeway lets a weight near zero change. Terms that are counted many times need less.
func leeway(term int) float64 {
	if slices.Contains([]int{buriedPair, coversNext, coversSecond, lowBase, cellRank, step}, term) {
		return 3
	}
	return 25
}
