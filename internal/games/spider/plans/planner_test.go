//go:build !js

package plans

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/spidertest"
)

func TestEveryPlanIsLegalEndsAsItSaysAndIsWeighedAsItsEnd(t *testing.T) {
	random, longest := rand.New(rand.NewPCG(2, 2)), 0
	for game := range 18 {
		suits := spider.AllSuits[game%3]
		x, p := New(suits), spidertest.Wandered(random, suits, game)
		for !p.Won() {
			ends := x.search(&p, Effort{Width: 6, Patience: 4, Keep: 3})
			if len(ends) == 0 {
				break
			}
			for _, e := range ends {
				plan := x.plan(e)
				line, claimed := plan.Play(p)
				after, err := p.Play(spider.NewMove(line...))
				shows := after.CountUnseen() < p.CountUnseen() && (plan.Shows == spider.Stock || after.FaceDown[plan.Shows] < p.FaceDown[plan.Shows])
				if err != nil || after != claimed || plan.Wins() != after.Won() && !shows || !plan.Wins() && !shows {
					t.Fatalf("%v from %+v: %v", line, p, err)
				}
				if sums := x.network.total(x.features(e)); !plan.Wins() && x.network.weigh(&sums, headFor(p.Deals(), plan.Shows == spider.Stock)) != plan.Odds {
					t.Fatalf("%v is not weighed by the features of its end", line)
				}
				longest = max(longest, len(line))
			}
			_, p = x.plan(ends[0]).Play(p)
		}
	}
	if longest < 20 {
		t.Errorf("the longest plan has %d actions", longest)
	}
}

func TestAGroupMovesThroughEmptyColumnsAndParents(t *testing.T) {
	for name, c := range map[string]struct {
		columns []string
		turns   bool
	}{
		"no room":         {[]string{"AS | 8S 7H 6S", "9H", "KH", "KH"}, false},
		"a parent":        {[]string{"AS | 8S 7H 6S", "9H", "8H", "7S"}, true},
		"too little room": {[]string{"AS | 8S 7H 6S 5H", "9H", "", "KH"}, false},
		"two columns":     {[]string{"AS | 8S 7H 6S 5H", "9H", "", ""}, true},
	} {
		// The other columns bring the table to two runs' worth of cards.
		missing := strings.Repeat("AS ", 16-len(strings.Fields(strings.Join(c.columns, " "))))
		p := spidertest.Table(2, append(c.columns, "AS AS | 2S", "AS AS | 2H", "AS | JS", missing[:len(missing)/6*3]+"| JH", missing[len(missing)/6*3:]+"| AS", "AH")...)
		x := New(2)
		x.begin(&p, Quick)
		x.shifts(&x.nodes[0])
		if turns := slices.ContainsFunc(x.ends[0], func(end child) bool { return end.to == 1 }); turns != c.turns {
			t.Errorf("%s: one shift turns the card up: %v", name, turns)
		}
	}
}

func TestTrainingBeatsTheRuleOfThumb(t *testing.T) {
	var shares []float64
	NewLearner(1).Train(2, 1000, 0.002, 0.001, func(_ int, won float64) { shares = append(shares, won) })
	if last := shares[len(shares)-3:]; (last[0]+last[1]+last[2])/3 < shares[0]+0.1 {
		t.Errorf("the shares won are %v", shares)
	}
}
