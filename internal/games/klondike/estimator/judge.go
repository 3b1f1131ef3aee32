package estimator

import (
	"context"

	"mulligan/internal/games/klondike"
	"mulligan/internal/solitaire/fair"
)

// Weighing compares an action of Klondike with the advice.
type Weighing = fair.Weighing[klondike.Action]

const judgeGuesses = 300

// Weigh implements fair.Estimator.
func (e *Estimator) Weigh(ctx context.Context, p klondike.Position, played klondike.Action) Weighing {
	p = p.Masked()
	w := Weighing{Best: fair.Best(ctx, e, p)}
	if w.Played = w.Best.Odds; w.Best.Odds == 0 || w.Best.Line[0] == played {
		return w
	}
	w.Dominated = buriesSafeCard(&p, played)
	best, own := e.outcome(ctx, p, w.Best.Line), e.outcome(ctx, p, []klondike.Action{played})
	if best.root.unseen == 0 {
		w.Played = min(w.Played, e.calibrated(&own))
		return w
	}
	// New guesses, as those that picked a choice flatter it.
	better, worse := e.retry(&best), e.retry(&own)
	// The advice keeps the figure that a hint gives it, and the other stands to that as it does under these guesses.
	top, low := e.calibrated(&best), e.calibrated(&own)
	w.Played = w.Best.Odds * min(low, top) / top
	if gap := best.odds - own.odds; gap > 0 {
		w.Error = fair.Odds(float64(w.Best.Odds-w.Played) * standardError(better, worse) / float64(gap))
	}
	return w
}

// buriesSafeCard reports a draw over a card that no column can need, when the passes may run out before it shows again.
func buriesSafeCard(p *klondike.Position, a klondike.Action) bool {
	top, showing := p.Talon.Top()
	return a == klondike.Draw && showing && p.Passes != klondike.Unlimited && p.IsSafe(top) && p.Allows(klondike.Action{Card: top, To: klondike.Foundation})
}

// Glance implements fair.Estimator.
func (e *Estimator) Glance(ctx context.Context, p klondike.Position, played klondike.Action) Weighing {
	defer func(usual effort) { e.effort = usual }(e.effort)
	e.effort = brief
	own := e.outcome(ctx, p.Masked(), []klondike.Action{played})
	return Weighing{Best: Choice{Odds: e.Odds(ctx, p)}, Played: e.calibrated(&own), Dominated: buriesSafeCard(&p, played)}
}

// Odds implements fair.Estimator.
func (e *Estimator) Odds(ctx context.Context, p klondike.Position) fair.Odds {
	d := e.decide(ctx, seenIn(&p), brief)
	return e.calibrated(&d)
}

// retry estimates a decision afresh, and gives the result of each guess.
func (e *Estimator) retry(d *decision) []result {
	e.prepare(&d.root)
	count := e.round(judgeGuesses)
	if !d.showsCard() {
		return make([]result, count)
	}
	return e.estimate(d, d.after.trial(e.round(2*full.most)), count)
}

func (t *trials) estimate(d *decision, key trial, guesses int) []result {
	results := t.run(key, guesses)
	sum, _ := total(results)
	d.odds = sum / chance(guesses)
	return results
}

// standardError is that of the mean gap between two sets of results on the same guesses.
func standardError(a, b []result) float64 {
	gaps := make([]float64, len(a))
	for i := range a {
		gaps[i] = float64(a[i].estimate - b[i].estimate)
	}
	return fair.StandardError(gaps)
}
