package estimator

import (
	"context"
	_ "embed"
	"encoding/json"
	"sync"

	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/plans"
	"mulligan/internal/solitaire/fair"
)

// curvesFile is written by the command in ./fit.
//
//go:embed odds.json
var curvesFile []byte

var curves = sync.OnceValue(func() (all map[spider.Suits]fair.Curve) {
	if err := json.Unmarshal(curvesFile, &all); err != nil {
		panic(err) // it is built in
	}
	return all
})

func terms(p *spider.Position, chance plans.Chance) fair.Curve {
	const dealtUnseen = spider.Size - int(spider.Columns)
	return fair.Terms(float64(chance)/float64(plans.Certain), float64(p.CountUnseen())/float64(dealtUnseen))
}

// calibrated turns the chance of the quick player, whom the network knows, into the odds of following advice.
func calibrated(p *spider.Position, chance plans.Chance) fair.Odds {
	if chance == plans.Certain {
		return fair.Certain
	}
	return curves()[p.Suits].Odds(terms(p, chance))
}

// Samples follows advice through a game, for a fit of the odds.
func (e *Estimator) Samples(ctx context.Context, p spider.Position) (samples []fair.Sample) {
	for advice := fair.Best(ctx, e, p); len(advice.Line) > 0; advice = fair.Best(ctx, e, p) {
		if d := e.decide(ctx, p); len(d.options) > 0 && !d.options[0].Wins() {
			samples = append(samples, fair.Sample{Terms: terms(&p, d.options[0].chance())})
		}
		p, _ = p.Play(spider.NewMove(advice.Line...)) // it is legal
	}
	for i := range samples {
		samples[i].Won = p.Won()
	}
	return samples
}
