package view_test

import (
	"slices"
	"testing"

	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/game"
	"mulligan/internal/games/spider/view"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

var kits = board.Kits{view.Kit}

func TestMain(m *testing.M) { apptest.Main(m) }

// startFirstLesson starts a game on that deal, whose top cards are 8♠ 7♠ 6♥ K♠ Q♠ J♠ 10♠ 9♠ 5♠ 4♠.
func startFirstLesson(p *apptest.Player) *game.Game {
	p.Start(game.Course.Basics.Start)
	p.Settle()
	return p.Game().(*game.Game)
}

func TestByPointerAndKeyboard(t *testing.T) {
	p := apptest.New(t, kits)
	g := startFirstLesson(p)
	p.TapCards("7S")
	p.ExpectMove("2:7S>1")
	p.DragCard("6H", p.GripOf("7S"))
	p.ExpectMove("3:6H>1")
	p.TapCards("8S")
	p.Expect("only cards of one suit move together")
	p.Keys("0", input.Enter, "9")
	p.ExpectMove("10:4S>9")
	p.Keys("f")
	p.Expect("leaves by itself")
	p.Keys("d")
	p.ExpectMove("draw")
	p.ExpectCardsInPlace()
	if p.Keys("u"); g.Position().Deals() != 5 || g.Position().Score != 497 {
		t.Errorf("after the undo there are %d deals and %d points", g.Position().Deals(), g.Position().Score)
	}
}

func TestTheKeyboardMovesAsMuchOfARunAsFits(t *testing.T) {
	p := apptest.New(t, kits)
	startFirstLesson(p)
	p.Keys("2", input.Enter, "1", "1", input.Enter, "8")
	p.ExpectMove("1:8S>8")
}

func TestALongColumnOnASmallPhoneKeepsItsRanksReadable(t *testing.T) {
	p := apptest.New(t, kits)
	p.Resize(apptest.SmallPhone)
	g := startFirstLesson(p)
	for _, move := range []string{"2:7S>1", "5:QS>4", "6:JS>4", "7:TS>4", "8:9S>4", "1:8S>4", "3:6H>4", "9:5S>4", "10:4S>4", "9:3S>4", "10:2S>4", "5:AS>4"} {
		if err := g.Do(move); err != nil {
			t.Fatal(err)
		}
	}
	for g.Position().Deals() > 0 {
		if legal := g.Position().Legal(); g.Do("draw") != nil {
			_ = g.Play(spider.NewMove(legal[slices.IndexFunc(legal, func(a spider.Action) bool { return a.To == 0 && a.From != 3 })]))
		}
	}
	p.Settle()
	if length := len(g.Position().Cards(3)); length < 20 {
		t.Fatalf("the column has %d cards", length)
	}
	for _, s := range p.Drawn.Scene {
		if s.Kind == scene.Face && s.Deck.RankSize(s.Width) < 13 {
			t.Fatalf("%v has a rank of %.1f px", s.Card, s.Deck.RankSize(s.Width))
		}
	}
}

func TestEveryScreenLooksRight(t *testing.T) {
	apptest.Tour(t, kits, func(p *apptest.Player, look func(string)) {
		apptest.TourCardLessons(p, view.Kit, look)
		g := startFirstLesson(p)
		p.AskHint()
		look("a hint")
		for range 5 {
			p.Keys("d")
		}
		p.Press("menu", "rescue")
		look("a rescue")
		p.FollowHints(func() bool { return p.Has("finish") || g.Won() })
		p.Keys("a")
		p.Settle()
		if !g.Won() {
			p.Fatal("the hints after a rescue did not win")
		}
		look("a win")
		p.Press("ending.review")
		look("a review")
	})
}

func TestEachThemeHasALesson(t *testing.T) { apptest.ExpectCardLessons(apptest.New(t, kits), view.Kit) }

func TestMonkey(t *testing.T) {
	apptest.Monkey(t, view.Kit, 6, func(p *apptest.Player) {
		if row := p.Game().(*game.Game).Position().Row; len(slices.Compact(slices.Sorted(slices.Values(row[:])))) != spider.Size {
			p.Fatalf("the cards are %v", row)
		}
	})
}
