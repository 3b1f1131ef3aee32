package estimator

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/spidertest"
	"mulligan/internal/solitaire/fair"
)

func TestAdviceIsTheSameHoweverTheUnseenCardsLie(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for i := range 12 {
		p := spidertest.Wandered(random, spider.AllSuits[i%3], 3*i)
		unseen := p.Unseen()
		random.Shuffle(len(unseen), func(a, b int) { unseen[a], unseen[b] = unseen[b], unseen[a] })
		if one, other := fair.Best(t.Context(), New(), p), fair.Best(t.Context(), New(), p.WithUnseen(unseen)); !reflect.DeepEqual(one, other) {
			t.Errorf("%+v and %+v", one, other)
		}
	}
}

func TestAdviceEndsAndNeverComesBackToAPosition(t *testing.T) {
	for _, suits := range spider.AllSuits {
		p := spider.NewPosition(spider.DealNumber(2).Deal(suits))
		line, end, err := New().PlayOut(t.Context(), p)
		if err != nil || end.Deals() > 0 || suits == 1 && !end.Won() {
			t.Fatalf("%d suits end in %+v: %v", suits, end, err)
		}
		met := map[spider.Position]bool{}
		for _, a := range line {
			if p.Score = 0; met[p] {
				t.Fatalf("%d suits: %v is played where advice has been before", suits, a)
			}
			met[p] = true
			_ = p.Apply(a) // PlayOut has checked it
		}
	}
}

func TestDealingOverAFreeCardIsASlipAndTheAdviceIsNot(t *testing.T) {
	slips := 0
	for number := range spider.DealNumber(8) {
		p, e := spider.NewPosition(number.Deal(2)), New()
		w := e.Weigh(t.Context(), p, spider.Draw)
		if w.Grade().IsSlip() {
			slips++
		}
		if own := e.Weigh(t.Context(), p, w.Best.Line[0]); own.Grade().IsSlip() {
			t.Errorf("deal %d: the advice is %+v", number, own)
		}
	}
	if slips < 6 {
		t.Errorf("dealing at once is a slip in only %d deals of 8", slips)
	}
}
