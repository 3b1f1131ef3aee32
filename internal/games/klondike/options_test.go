package klondike

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"
	"time"

	"mulligan/internal/cards"
)

func TestEachScoring(t *testing.T) {
	for move, want := range map[string][3]int32{
		"7S>2": {5, 5, 0}, "AD>F": {15, 10, 5}, "3C>F": {20, 15, 5}, "6H>F": {25, 10, 5},
		"6H>F+7S>2+9S>1": {40, 20, 5}, "5H>4": {-15, 0, -5},
		"AD>F+3C>F+5H>4": {20, 10, 5},
	} {
		for scoring, points := range want {
			p := sample
			p.Scoring = Scoring(scoring)
			if after, err := p.Play(mustParse(t, move)); err != nil || after.Score != points {
				t.Errorf("%s scores %d in %v, want %d", move, after.Score, p.Scoring, points)
			}
		}
	}
	if p := (Rules{Draw: DrawOne, Scoring: Vegas}).Start(DealNumber(1).Deal()); p.Score != -52 {
		t.Errorf("Vegas starts at %d", p.Score)
	}
}

func TestTurningOverCosts(t *testing.T) {
	for rules, want := range map[Rules][]int32{
		{DrawOne, Unlimited, Standard}:   {150, 50, 0, 0},
		{DrawThree, Unlimited, Standard}: {250, 250, 230, 210},
		{DrawThree, 9, Standard}:         {250, 250, 230, 210},
		{DrawOne, Unlimited, Vegas}:      {250, 250, 250, 250},
	} {
		p := table(rules.Draw, "", "| 5C")
		p.Rules, p.Score = rules, 250
		for i, score := range want {
			if p, _ = p.Play(NewMove(Draw, Draw)); p.Score != score {
				t.Errorf("%v, turn-over %d: score %d, want %d", rules, i+1, p.Score, score)
			}
		}
	}
}

func TestPassesRunOut(t *testing.T) {
	p := Rules{Draw: DrawThree, Passes: 3}.Start(DealNumber(1).Deal())
	draws := 0
	for p.Allows(Draw) && draws < 99 {
		_ = p.Apply(Draw) // it is allowed
		draws++
	}
	if left, limited := p.Redeals(); draws != 3*8+2 || left != 0 || !limited || !errors.Is(p.Apply(Draw), Refusal{Reason: NoPassesLeft}) {
		t.Errorf("stopped after %d draws with %d turn-overs left", draws, left)
	}
}

func TestTimeBonus(t *testing.T) {
	for taken, want := range map[time.Duration]int32{0: 0, 30900 * time.Millisecond: 0, 31 * time.Second: 22580, 200 * time.Second: 3500} {
		if got := Standard.TimeBonus(taken); got != want || Simple.TimeBonus(taken)+Vegas.TimeBonus(taken) != 0 {
			t.Errorf("%v earns %d, want %d, and only in standard scoring", taken, got, want)
		}
	}
}

func TestParsePasses(t *testing.T) {
	for text, valid := range map[string]bool{"unlimited": true, "1": true, "99": true, "0": false, "100": false, "257": false, "-1": false, "": false} {
		if n, err := ParsePasses(text); (err == nil) != valid || valid && n.String() != text {
			t.Errorf("%q: %v, %v", text, n, err)
		}
	}
}

func TestNoCardGoesToTheWasteOrStock(t *testing.T) {
	for _, a := range []Action{{spelt("AD")[0], Waste}, {spelt("AD")[0], Stock}} {
		if p := sample; !errors.Is(p.Apply(a), Refusal{Reason: NotATarget, Card: a.Card}) || p != sample {
			t.Errorf("%v was not refused", a)
		}
	}
}

func TestUnseenIsWhatNeverShowed(t *testing.T) {
	var shown [cards.Count]bool
	var expected Position
	randomPlay(6, 150, func(p Position, a Action) {
		if p != expected {
			shown = [cards.Count]bool{} // a new game
		}
		for _, card := range slices.Concat(p.Movable(), p.Talon.Waste()) {
			shown[card] = true
		}
		unseen := p.Unseen()
		for card := range cards.Count {
			if shown[card] == slices.Contains(unseen, card) {
				t.Fatalf("%v shown: %v, but the unseen cards are %v", card, shown[card], unseen)
			}
		}
		slices.Reverse(unseen)
		if other := p.WithUnseen(unseen); other.Masked() != p.Masked() || len(unseen) > 1 && other == p.Masked() {
			t.Fatalf("the mask depends on the unseen cards %v", unseen)
		}
		expected, _ = p.Play(NewMove(a))
	})
}

func TestPositionsSurviveJSON(t *testing.T) {
	randomPlay(2, 100, func(p Position, _ Action) {
		p.Passes, p.Scoring, p.Turned = 5, Vegas, 2
		var back Position
		if data, err := json.Marshal(p); err != nil || json.Unmarshal(data, &back) != nil || back != p {
			t.Fatalf("%v came back as %v: %v", p, back, err)
		}
	})
}

func TestFinishSparesPasses(t *testing.T) {
	p := table(DrawOne, "KC KD KH TS", "| QS KS JS")
	p.Passes = 1
	if move, ok := p.Finish(); !ok || move.String() != "draw+draw+KS>1+draw+JS>F+QS>F+KS>F" {
		t.Errorf("one pass: %v, %v", move, ok)
	}
	p = table(DrawOne, "KC KD KH TS", "| QS JS KS")
	p.Passes, p.Scoring, p.Score = 1, Standard, 500
	if move, ok := p.Finish(); !ok || move.Len() != 6 {
		t.Errorf("from the waste: %v, %v", move, ok)
	}
	p = table(DrawOne, "KC KD KH TS", "JS QS KS |")
	p.Passes = 1
	if move, ok := p.Finish(); ok {
		t.Errorf("with no pass left: %v", move)
	}
}
