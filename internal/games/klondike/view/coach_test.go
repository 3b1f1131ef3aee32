package view_test

import (
	"regexp"
	"strings"
	"testing"

	"mulligan/internal/analysis"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/klondiketest"
	"mulligan/internal/locale"
	"mulligan/internal/play/playtest"
	"mulligan/internal/settings"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/solitaire"
)

func TestAStuckGameOffersTheWaysOn(t *testing.T) {
	p := apptest.New(t, kits)
	klondiketest.Play(p, klondiketest.UnluckyDeal, klondiketest.UnluckyLine)
	p.Until("the verdict", func() bool { return p.Says("No useful move is left. This deal could be won earlier.") })
	for _, id := range []string{"rescue", "stuck.review", "restart", "new"} {
		p.Control(id)
	}
	p.Change(solitaire.Indicator.To(string(solitaire.Never)))
	if p.Settle(); p.Says("could be won") || !p.Says("No useful move") {
		t.Errorf("with the indicator off: %s", p.Text())
	}
	p.Press("dismiss")
	if p.Keys("d"); p.Says("No useful move") || p.Has("stuck.review") {
		t.Errorf("after dismissing: %s", p.Text())
	}
	p.Press("hint")
	if p.Expect("No useful move"); p.Session().Tally().Hints != 0 {
		t.Error("being told that there is no move counted as a hint")
	}
}

func TestRescueTellsAMistakeFromBadLuck(t *testing.T) {
	p := apptest.New(t, kits)
	game := klondiketest.Play(p, klondiketest.UnluckyDeal, klondiketest.UnluckyLine)
	p.Press("rescue")
	if p.Expect("6♥ onto 7♣ was a sound move; the cards were against you.", "Hints now keep the win"); game.Tally().Mistakes != 0 {
		t.Error("bad luck was blamed")
	}
	game = klondiketest.Play(p, klondiketest.SlipDeal, klondiketest.SlipLine)
	p.Press("rescue")
	if p.Expect("A mistake, ", "K♦", "Your move cut the odds"); game.Tally().Mistakes != 1 {
		t.Error("the mistake was not counted")
	}
}

func TestReviewOfALossLeadsBackToTheMistake(t *testing.T) {
	p := apptest.New(t, kits)
	game := klondiketest.Play(p, klondiketest.SlipDeal, klondiketest.SlipLine)
	p.Press("stuck.review")
	p.Expect("decisions were as good as the coach's", "Step 27 mattered most", "Try from step 26")
	p.Press("odds.worst")
	p.Expect("Step 27 · A mistake · The game was lost here", "K♦", "Try again from here")
	p.Keys(input.Left)
	p.Expect("Step 25:")
	p.Press("odds.next", "odds.retry")
	if p.ExpectStep(26); !game.Tree().CanRedo() || game.Tally().Hints != 1 {
		t.Errorf("the lost line is gone, or the review was no help: %+v", game.Tally())
	}
}

func TestNothingThatEndsAGameComesUnderTheHintButton(t *testing.T) {
	p := apptest.New(t, kits)
	p.Resize(apptest.SmallPhone)
	game := klondiketest.Start(p, 1, klondike.DrawOne) // it cannot be won
	at := p.Control("hint").Rect.Centre()
	for p.Has("hint") {
		p.Tap(at)
		p.Settle()
	}
	p.Until("the verdict", func() bool { return p.Has("stuck.new") })
	p.Tap(at)
	if p.Keys("h"); p.Game() != game || !p.Control("rescue").Disabled || !p.Says("no useful move to hint at") {
		t.Errorf("the screen says: %s", p.Text())
	}
	if p.Keys("t"); !p.Settings().On(settings.ShowTimeline) {
		t.Error("T does nothing")
	}
}

func TestTheEndScreenCountsTheMistakesThatReviewShows(t *testing.T) {
	p := apptest.New(t, kits)
	game := klondiketest.Play(p, klondiketest.SlipDeal, klondiketest.SlipLine)
	p.Press("rescue")
	game.Await(analysis.ForHint)
	line, err := game.SureLine()
	playtest.Must(t, err)
	playtest.Must(t, game.Play(klondike.NewMove(line...)))
	p.Settle()
	p.Until("the count", func() bool { return p.Says("mistake") })
	count := regexp.MustCompile(`(\d+) mistakes?`).FindStringSubmatch(p.Text())[1]
	if p.Press("ending.review"); count == "0" || !p.Says(count+" mistakes") && (count != "1" || !p.Says("One mistake")) {
		t.Errorf("the end screen said %s, and Review: %s", count, p.Text())
	}
}

func TestSeveralDrawsAreOneHint(t *testing.T) {
	p := apptest.New(t, kits)
	game := klondiketest.Start(p, 2, klondike.DrawThree)
	for presses := 0; !p.Says("times, to reach") || p.Says("Turn the waste"); presses++ {
		if presses > 200 {
			t.Fatal("no hint drew several times")
		}
		p.Keys("h")
		p.Settle()
	}
	said, before := p.Text(), game.Step()
	p.Keys("h")
	top, _ := game.Position().Talon.Top()
	if game.Step() < before+3 || !strings.Contains(strings.Join(strings.Fields(said), " "), "reach "+locale.ShortCard(top)) {
		t.Errorf("%d draws led to %v, after: %s", game.Step()-before, top, said)
	}
}
