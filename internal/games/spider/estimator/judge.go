package estimator

import (
	"context"

	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/plans"
	"mulligan/internal/solitaire/fair"
)

// Weighing compares an action of Spider with the advice.
type Weighing = fair.Weighing[spider.Action]

const judgeRounds = 6

// brief is the effort of a glance.
var brief = plans.Effort{Width: 8, Patience: 4, Keep: 1}

// Weigh implements fair.Estimator.
func (e *Estimator) Weigh(ctx context.Context, p spider.Position, played spider.Action) Weighing {
	w := Weighing{Best: fair.Best(ctx, e, p)}
	d := e.decide(ctx, p)
	if w.Played = w.Best.Odds; len(d.options) == 0 || w.Best.Line[0] == played {
		return w
	}
	best := d.options[0].Plan
	from, own, found := e.after(d.from, played, thorough)
	switch {
	case !found:
		if line, complete := from.Progress(ctx, lastResort); line == nil && complete {
			w.Played = 0
		}
		return w
	case own.Wins():
		return w
	}
	// New guesses, as those that picked a plan flatter it.
	better, worse, guesser := option{Plan: best}, option{Plan: own}, newGuesser(&d.from, 1)
	var gaps []float64
	for range judgeRounds {
		for _, guess := range guesser.round() {
			a, b := e.try(&d.from, best, guess), e.try(&from, own, guess)
			better.sum, worse.sum, gaps = better.sum+a, worse.sum+b, append(gaps, float64(a-b)/float64(plans.Certain))
		}
	}
	better.guesses, worse.guesses = len(gaps), len(gaps)
	// The advice keeps the figure that a hint gives it, and the other stands to that as it does under these guesses.
	top, low := calibrated(&p, better.chance()), calibrated(&p, worse.chance())
	w.Played = w.Best.Odds * min(low, top) / top
	// No guess shows how far the network itself is out, which is taken to be a twentieth of the smaller of the two outcomes.
	w.Error = fair.Odds(fair.StandardError(gaps)*float64(fair.Certain)/2) + min(w.Best.Odds, fair.Certain-w.Best.Odds)/20
	return w
}

// after is the best plan that starts with an action, and the position to play it from.
func (e *Estimator) after(p spider.Position, a spider.Action, effort plans.Effort) (spider.Position, plans.Plan, bool) {
	if plan, shows := e.planner(&p).Only(&p, a); shows {
		return p, plan, true
	}
	_ = p.Apply(a) // it is legal
	if found := e.planner(&p).Plans(&p, effort); len(found) > 0 {
		return p, found[0], true
	}
	return p, plans.Plan{}, false
}

// Glance implements fair.Estimator.
func (e *Estimator) Glance(ctx context.Context, p spider.Position, played spider.Action) Weighing {
	w := Weighing{Best: Choice{Odds: e.Odds(ctx, p)}}
	if _, own, found := e.after(p.Masked(), played, brief); found {
		w.Played = calibrated(&p, own.Odds.Chance())
	}
	return w
}

// Odds implements fair.Estimator.
func (e *Estimator) Odds(_ context.Context, p spider.Position) fair.Odds {
	if p.Won() {
		return fair.Certain
	}
	if found := e.planner(&p).Plans(&p, brief); len(found) > 0 {
		return calibrated(&p, found[0].Odds.Chance())
	}
	if p.IsStuck() {
		return 0
	}
	return 1
}
