package estimator

import (
	"context"
	"math/rand/v2"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike/dealer"
	"mulligan/internal/solitaire/fair"
)

// Fit plays games of a level on advice with the networks in use, and gives the name and the curve of their odds.
// The advice is brief, which wins about as often and takes a fraction of the time.
func (t Training) Fit(ctx context.Context, level cards.Difficulty) (name string, fitted [4]float64, err error) {
	rng, e := rand.New(rand.NewPCG(t.Seed, 1+uint64(level))), &Estimator{effort: brief}
	var samples []fair.Sample
	for range t.Games {
		rules := t.family().rules(rng)
		number, err := dealer.Choose(ctx, rules, level, rng.Uint64())
		if err != nil {
			return "", fitted, err
		}
		p, first := rules.Start(number.Deal()), len(samples)
		d := decision{aim: uncover}
		for d.showsCard() {
			line, _ := e.line(ctx, p.Masked())
			if d = e.outcome(ctx, p.Masked(), line); d.showsCard() {
				samples = append(samples, fair.Sample{Terms: d.terms()})
			}
			for _, a := range line {
				_ = p.Apply(a) // it is legal
			}
		}
		for i := first; i < len(samples) && d.aim == win; i++ {
			samples[i].Won = true
		}
	}
	return curveName(t.family(), level.String()), fair.Fit(samples), ctx.Err()
}
