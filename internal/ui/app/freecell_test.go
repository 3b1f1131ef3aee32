package app

import (
	"testing"
	"time"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/freecell"
	freecellgame "mulligan/internal/games/freecell/game"
	freecellview "mulligan/internal/games/freecell/view"
	"mulligan/internal/play"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// Deal 617 has these columns, buried card first. It is lost by the third card of column 1 that goes to a cell.
//
//	1  7D TD TH KD 4C 4S JD    5  5S 6D 6S 8S 7C JC
//	2  AD 7S QC 5H QS TS KS    6  8C 8H 8D 7H 6H 6C
//	3  5C QD 3H 9S 9C 2H KC    7  2D AS 3D 4D 2C JH
//	4  3S AC 9D 3C 9H 5D 4H    8  AH KH TC JS 2S QH
func (p *player) startFreeCell(number freecell.DealNumber) *freecellgame.Game {
	p.Helper()
	header, err := freecellgame.Definition.Numbered(uint64(number), nil)
	if err != nil {
		p.Fatal(err)
	}
	p.start(header)
	p.settle()
	return p.game.game.(*freecellgame.Game)
}

func (p *player) gripOf(name string) scene.Point {
	p.Helper()
	card, _ := cards.Parse(name)
	return p.grip(card)
}

func (p *player) tapCards(names ...string) {
	p.Helper()
	for _, name := range names {
		p.wait(time.Second)
		p.tap(p.gripOf(name))
		p.settle()
	}
}

func (p *player) dragCard(name string, to scene.Point) {
	p.Helper()
	p.wait(time.Second)
	p.drag(p.gripOf(name), to)
	p.settle()
}

func (p *player) expectLast(notation string) {
	p.Helper()
	if got := p.game.game.Notation(p.game.Here()); got != notation {
		p.Fatalf("the last step is %s, not %s; the screen says: %s", got, notation, p.text())
	}
}

func (p *player) loseFreeCell() *freecellgame.Game {
	p.Helper()
	game := p.startFreeCell(617)
	p.tapCards("JD", "4S", "4C", "KD")
	p.until("the fatal move", func() bool {
		return game.Outlook() == analysis.CannotWin && !game.Judge.Think(game.Here(), analysis.ForWatch)
	})
	return game
}

func tourFreeCell(p *player, look func(string)) {
	p.prefs.change(freecellview.AutoPlay.To(false)) // or there is nothing left to finish
	game := p.loseFreeCell()
	look("FreeCell lost")
	p.tapCards("7D")
	look("cards that are no run")
	p.press("rescue")
	p.until("the better move", func() bool { return p.says(p.T("cards.hint.play")) })
	look("FreeCell rescued")
	p.press("hint", "hint", "timeline")
	look("FreeCell's hint and timeline")
	p.press("timeline")
	p.followHints(func() bool { return p.has("finish") })
	look("FreeCell ready to finish")
	p.keys("a")
	p.settle()
	if !game.Won() {
		p.Fatal("finishing did not win")
	}
	look("FreeCell won")
	p.startFreeCell(freecell.LastNumber)
	look("FreeCell")
	p.press("new")
	look("new FreeCell")
	p.press("number", "number.6", "number.1")
	look("a deal's number")
	p.keys(input.Escape)
}

func TestFreeCellByPointer(t *testing.T) {
	p := newPlayer(t)
	p.startFreeCell(617)
	p.tapCards("QH")
	p.expectLast("QH>2")
	p.dragCard("JC", p.gripOf("QH"))
	p.expectLast("JC>2")

	// A card dropped on the fourth cell goes to the first.
	foundation := p.gripOf("5S").X
	p.dragCard("JD", scene.Point{X: p.gripOf("3S").X, Y: p.gripOf("3S").Y - (p.gripOf("3S").X-p.gripOf("5C").X)*1.2})
	p.expectLast("JD>C")
	if at := p.gripOf("JD").X; at > p.gripOf("AD").X || at > foundation {
		t.Errorf("the card lies at %v", at)
	}

	p.dragCard("QH", p.gripOf("KC"))
	p.expectLast("QH>3")
	p.expectStep(4)
	p.tapCards("4S", "4C", "KS")
	p.dragCard("QH", p.gripOf("TS"))
	p.expect("Only a red 9 goes on a black 10.")
	p.keys("u")
	p.settle()
	p.tapCards("2S")
	p.dragCard("QH", p.gripOf("KS"))
	p.expect("That run has 2 cards, and there is room to move 1.")
	p.expectStep(7)
}

func TestFreeCellByKeys(t *testing.T) {
	p := newPlayer(t)
	p.startFreeCell(617)
	p.keys("8", input.Enter, "3", "5", input.Enter, "3")
	p.expectLast("JC>3")
	p.keys("3", input.UpArrow, input.Enter, "2")
	p.expectLast("QH>2")
	p.keys("1", input.Enter, "c")
	p.expectLast("JD>C")
	p.expectStep(4)
}

func TestFreeCellRescueShowsTheLosingMoveAndABetterOne(t *testing.T) {
	p := newPlayer(t)
	game := p.loseFreeCell()
	p.press("rescue")
	p.until("the better move", func() bool { return p.says("keeps the win") })
	p.expect("4♣ to a free cell")
	p.expectStep(2)
	if tally := game.Tally(); tally.Mistakes != 1 {
		t.Errorf("%+v", tally)
	}
	p.press("hint")
	p.expectStep(3)
	p.until("the verdict", func() bool { return game.Outlook() == analysis.CanWin })
}

func TestFreeCellHintsWinWithAutoPlay(t *testing.T) {
	p := newPlayer(t)
	game := p.startFreeCell(1)
	p.followHints(game.Won)
	if game.Step() > 60 {
		t.Errorf("it took %d steps", game.Step())
	}
}

func TestFreeCellSaysWhenADealCannotBeWon(t *testing.T) {
	p := newPlayer(t)
	p.startFreeCell(11982)
	p.until("the verdict", func() bool { return p.says(p.Printer.Error(play.NeverWinnable)) })
}

func TestPastedTextFindsFreeCell(t *testing.T) {
	p := newPlayer(t)
	isDeal := func(number freecell.DealNumber) {
		t.Helper()
		if p.game == nil || p.game.Header.Game != freecellgame.Kind || p.game.Header.Start != number.Deal().String() {
			t.Fatalf("deal %d is not open; the screen says: %s", number, p.text())
		}
	}
	p.paste(freecell.NewPosition(freecell.DealNumber(5).Deal()).String())
	isDeal(5)
	p.paste("617") // a bare number is for the game on screen
	isDeal(617)
	p.press("home")
	p.paste("FreeCell 7")
	isDeal(7)

	p.press("menu", "send", "copy", "home")
	p.paste(p.platform.copied)
	isDeal(7)
}
