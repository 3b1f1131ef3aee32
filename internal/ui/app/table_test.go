package app

import (
	"slices"
	"testing"
	"time"

	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	"mulligan/internal/games/klondike/solver"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
)

// nearlyWin plays a deal unaided, in some time, until one card is left. It gives a point on that card.
func (p *player) nearlyWin(number klondike.DealNumber, scoring klondike.Scoring, taken time.Duration) scene.Point {
	p.Helper()
	p.start(klondikegame.Numbered(number, klondike.Rules{Draw: klondike.DrawOne, Scoring: scoring}))
	game := p.game.game.(*klondikegame.Game)
	line := solver.New(solver.Limits{}).Solve(p.Context(), *game.Position()).Line
	for _, a := range line[:len(line)-1] {
		if err := game.Play(klondike.NewMove(a)); err != nil {
			p.Fatal(err)
		}
	}
	p.wait(0)
	p.wait(taken)
	return p.grip(line[len(line)-1].Card)
}

func (p *player) facesDrawn() int {
	return len(slices.DeleteFunc(slices.Clone(p.frame.Scene), func(s scene.Shape) bool { return s.Kind != scene.Face }))
}

func TestTheCascadeOutlastsADoubleClickAndYieldsToEnter(t *testing.T) {
	p := newPlayer(t)
	last := p.nearlyWin(2, klondike.Simple, time.Minute)
	p.tap(last)
	p.wait(150 * time.Millisecond)
	p.tap(last)
	if p.wait(2 * time.Second); p.facesDrawn() < 50 || p.has("ending.new") {
		t.Fatalf("%d cards are drawn, and the screen says %s", p.facesDrawn(), p.text())
	}
	if p.keys(input.Enter); p.facesDrawn() != 4 || !p.has("ending.new") {
		t.Fatalf("after Enter %d cards are drawn, and the screen says %s", p.facesDrawn(), p.text())
	}
	p.keys(input.Enter)
	p.expect("New Klondike")
}

func TestAfterAWinByKeysEnterOffersANewGame(t *testing.T) {
	for _, still := range []bool{false, true} {
		p := newPlayer(t)
		p.prefs.change(settings.ReducedMotion.To(still))
		p.nearlyWin(2, klondike.Simple, time.Minute)
		p.keys(input.Tab, "e")
		if p.wait(time.Second); p.has("ending.new") != still || p.facesDrawn() == 4 != still {
			t.Errorf("with reduced motion %v, %d cards are drawn and the screen says %s", still, p.facesDrawn(), p.text())
		}
		p.settle()
		p.keys(input.Enter)
		p.expect("New Klondike")
	}
}

func TestTheEndScreenShowsTheBonusAndANewBest(t *testing.T) {
	p := newPlayer(t)
	win := func(number klondike.DealNumber, taken time.Duration) {
		p.tap(p.nearlyWin(number, klondike.Standard, taken))
		<-p.game.bests.task.Done()
		p.settle()
		if err := p.game.Journal().Flush(); err != nil {
			t.Fatal(err)
		}
	}
	win(2, 100*time.Second)
	p.expect("a time bonus of 7000", "New best time and best score!")
	win(22, 700*time.Second)
	if p.expect("a time bonus of 1000"); p.says("New best") {
		t.Error("a slower win is a new best")
	}
}

func TestVegasIsChosenOnTheSheetAndKeepsABank(t *testing.T) {
	p := newPlayer(t)
	p.usualTable()
	p.keys(input.F2)
	p.expect("Standard scoring · Unlimited passes")
	p.press("draw.3", "rules", "scoring.vegas", "rules.done")
	p.expect("Vegas scoring · 3 passes")
	for _, bank := range []string{"Bank -$52", "Bank -$104"} {
		p.press("level.any")
		p.keys("d")
		p.until(bank, func() bool { return p.says(bank) })
		p.expect("Pass 1 of 3")
		if err := p.game.Journal().Flush(); err != nil {
			t.Fatal(err)
		}
		p.keys(input.F2)
	}
}

func TestARightClickOnTheFeltSendsSafeCardsHome(t *testing.T) {
	p := newPlayer(t)
	game := p.usualTable()
	felt := p.control("board").Rect.Inset(4, 4).Origin()
	p.pointer(input.Secondary, felt, false)
	if p.expectStep(1); game.Position().Founded() < 2 {
		t.Errorf("the step is %v", game.Notation(game.Here()))
	}
	p.pointer(input.Secondary, felt, false)
	p.expect("No card is safe")
}

func TestEveryIllegalDropGivesItsOwnPilesReason(t *testing.T) {
	p := newPlayer(t)
	p.startDeal(65106561, klondike.DrawThree)
	p.settle()
	seven, three := p.mustFace(card("7S")), p.mustFace(card("3H"))
	top, pitch := p.control("board").Rect.Y+30, (seven.X-three.X)/2
	for reason, corner := range map[string]scene.Point{
		"Only a black 2 goes on a red 3":   {X: three.X + pitch - three.W*0.96, Y: three.Y}, // 4% of it is on the 8♦
		"No card goes back to the waste":   {X: three.X - 2*pitch, Y: top},
		"That foundation takes only clubs": {X: three.X + pitch, Y: top},
		"That foundation needs A♠":         {X: three.X + 4*pitch, Y: top},
	} {
		p.drag(seven.Centre(), seven.Centre().Add(corner.Sub(seven.Origin())))
		p.expect(reason)
		p.expectStep(0)
		p.settle()
	}
}

func TestTheFeltAndTheBackAreChosenByTheirPictures(t *testing.T) {
	p := newPlayer(t)
	p.usualTable()
	p.resize(scene.Point{X: 800, Y: 2000})
	p.press("menu", "settings", "felt.wine", "back.waves", "back")
	back := slices.IndexFunc(p.frame.Scene, func(s scene.Shape) bool { return s.Kind == scene.Back })
	if p.frame.Scene[0].Colour != p.frame.Theme.OnFelt(theme.Wine).Background || p.frame.Scene[back].Deck.Pattern != art.Waves {
		t.Errorf("the table starts with %+v, and has the back %+v", p.frame.Scene[0], p.frame.Scene[back])
	}
}
