package estimator

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"sync"

	"mulligan/internal/solitaire/fair"
)

// terms are those of a decision. A network knows the chance of the quick player on a plain shuffle. What the choice
// of a deal for a level tells fades as its cards are seen.
func (d *decision) terms() fair.Curve {
	const dealtUnseen = 45
	return fair.Terms(float64(d.odds)/float64(certain), float64(d.root.unseen.Count())/dealtUnseen)
}

// curvesFile is written by the command in ./train.
//
//go:embed odds.json
var curvesFile []byte

var curves = sync.OnceValue(func() (all map[string]fair.Curve) {
	if err := json.Unmarshal(curvesFile, &all); err != nil {
		panic(err) // it is built in
	}
	return all
})

func curveName(f family, level string) string { return f.name() + " " + cmp.Or(level, "any") }

func (e *Estimator) calibrated(d *decision) fair.Odds {
	switch d.aim {
	case win:
		return fair.Certain
	case gather, stuckForGood:
		return 0
	}
	return curves()[curveName(d.root.family(), e.level)].Odds(d.terms())
}
