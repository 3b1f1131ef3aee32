package estimator

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/solitaire/fair"
)

func TestGrades(t *testing.T) {
	three, vegas := klondike.Rules{Draw: klondike.DrawThree}, klondike.Rules{Draw: klondike.DrawOne, Passes: 1, Scoring: klondike.Vegas}
	for _, c := range []struct {
		rules        klondike.Rules
		deal         klondike.DealNumber
		before, move string
		slip         bool
	}{
		// This uncovers a card, and gives up nothing that could be known.
		{three, 16, "AS>F", "6H>5", false},
		// This spends the only empty column before the stock has been seen.
		{three, 472484162, "AD>4+9C>7+TD>3+AD>F+AC>F+2C>F+AS>F+draw+2S>F+QS>1+JD>1+5C>2+draw+3S>F+draw+4D>2+AH>F+2H>F+8S>6+draw+draw+7D>6+6C>6+draw+5D>6+4C>6", "KD>5", true},
		// This buries an ace for good.
		{vegas, 99, "draw", "draw", true},
	} {
		before, _ := klondike.ParseMove(c.before)
		played, _ := klondike.ParseAction(c.move)
		p, err := c.rules.Start(c.deal.Deal()).Play(before)
		w := New("").Weigh(t.Context(), p, played)
		if err != nil || w.Grade().IsSlip() != c.slip || w.Best.Odds != fair.Best(t.Context(), New(""), p).Odds {
			t.Errorf("deal %d, %s: %+v, %v", c.deal, c.move, w, err)
		}
		if twin := New("").Weigh(t.Context(), reshuffled(rand.New(rand.NewPCG(1, 1)), p), played); !reflect.DeepEqual(twin, w) {
			t.Errorf("deal %d, %s: %+v, but %+v with other unseen cards", c.deal, c.move, w, twin)
		}
		if advised := New("").Weigh(t.Context(), p, w.Best.Line[0]); advised.Grade() != fair.Sound {
			t.Errorf("deal %d: the advice is graded %+v", c.deal, advised)
		}
	}
}

func TestADealThatWasChosenHasBetterOdds(t *testing.T) {
	for _, rules := range allRules {
		p := rules.Start(klondike.DealNumber(3).Deal())
		if plain, easy := New("").Odds(t.Context(), p), New(cards.Easy.String()).Odds(t.Context(), p); easy < plain+10*fair.Point {
			t.Errorf("%+v: a shuffle has %d, and an easy deal %d", rules, plain, easy)
		}
	}
}

func TestTrainingLearnsAndRepeats(t *testing.T) {
	training := Training{Draw: klondike.DrawOne, Games: 1000, Seed: 1}
	var won []float64
	weights := training.Train(func(_ int, share float64) { won = append(won, share) })
	if again := training.Train(func(int, float64) {}); len(weights) != weightsSize || !reflect.DeepEqual(weights, again) || won[9] < won[0] {
		t.Errorf("%d bytes, after winning %v", len(weights), won)
	}
}
