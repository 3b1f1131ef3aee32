package spider_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/spidertest"
)

func action(t *testing.T, text string) spider.Action {
	a, err := spider.ParseAction(text)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestWhatTheRulesRefuse(t *testing.T) {
	p := spidertest.Table(2, "2S | 9S 8S 7S", "8H", "9H 8S", "KS 5H", "AS", "7S 9S 7S")
	for text, want := range map[string]spider.Reason{
		"1:7S>2": "", "1:9S>10": "", "3:8S>7": "", "6:7S>3": "",
		"draw": spider.NothingToDraw, "1:2S>7": spider.NotShowing, "2:7S>3": spider.NotShowing, "3:9H>7": spider.MixedSuits, "4:KS>7": spider.OutOfOrder,
		"6:9S>7": spider.OutOfOrder, "2:8H>2": spider.AlreadyThere, "1:8S>2": spider.DoesNotFit, "2:8H>5": spider.NothingOnAce,
	} {
		a := action(t, text)
		after, err := p.Play(spider.NewMove(a))
		if refusal, _ := errors.AsType[spider.Refusal](err); refusal.Reason != want || (after == p) != (want != "") || slices.Contains(p.Legal(), a) != (want == "") {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func TestAFinishedRunLeavesAndACardTurnsUpInTheSameStep(t *testing.T) {
	p := spidertest.Table(1, "4S | KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "9S | 2S AS")
	after, err := p.Play(spider.NewMove(action(t, "2:2S>1")))
	if err != nil || len(after.Finished()) != len(p.Finished())+13 || after.Hidden() != 0 || after.Score != 99 || len(spider.Shown(&p, &after)) != 2 {
		t.Errorf("%+v, %v", after, err)
	}
}

func TestADealNeedsEveryColumnFilledIfThereAreCardsEnough(t *testing.T) {
	for columns, allowed := range map[int]bool{9: true, 10: false} {
		p := spider.NewPosition(spider.DealNumber(1).Deal(4))
		p.FaceDown = [spider.Columns]uint8{}
		for pile := range spider.Columns {
			p.Ends[pile] = uint8(columns)
		}
		if p.Ends[spider.Stock] = uint8(columns + 10); p.Allows(spider.Draw) != allowed {
			t.Errorf("with %d cards in one column, a deal is allowed: %v", columns, !allowed)
		}
	}
}

func TestATapPrefersTheSameSuit(t *testing.T) {
	for want, columns := range map[string][]string{
		"1:7S>4": {"KH 7S", "8H", "8S", "9S 8S"}, "1:7S>3": {"KH 7S", "", "8H"}, "1:7S>2": {"KH 7S"}, "": {"7S"},
	} {
		p := spidertest.Table(2, columns...)
		if a, found := p.BestAction(p.Movable(0)[0]); found != (want != "") || found && a.String() != want {
			t.Errorf("in %q a tap does %v, want %q", columns, a, want)
		}
	}
}

func TestRandomPlayKeepsEveryCardAndSurvivesJSON(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for game := range 60 {
		suits := spider.AllSuits[game%3]
		p := spidertest.Wandered(random, suits, game*5)
		if !slices.Equal(slices.Sorted(slices.Values(cards.Faces(p.Row[:]))), suits.Pack().Deck()) {
			t.Fatalf("the cards are %v", p.Row)
		}
		var back spider.Position
		if text, _ := json.Marshal(p); json.Unmarshal(text, &back) != nil || back != p {
			t.Fatalf("%s does not read back", text)
		}
		for _, a := range p.Legal() {
			if !p.Allows(a) || action(t, a.String()) != a {
				t.Fatalf("%v is listed as legal", a)
			}
		}
	}
}

func TestFinishIsOfferedOnlyWhenItWins(t *testing.T) {
	for _, c := range []struct {
		columns []string
		wins    bool
	}{
		{[]string{"KS QS JS TS 9S 8S 2S AS", "5S 4S 3S 7S 6S"}, true},
		{[]string{"KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", "AS | 2S"}, false},
	} {
		p := spidertest.Table(1, c.columns...)
		move, offered := p.Finish()
		if end, err := p.Play(move); offered != c.wins || offered && (err != nil || !end.Won()) {
			t.Errorf("%q: %v, %v", c.columns, move, err)
		}
	}
}
