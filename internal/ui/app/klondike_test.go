package app

import (
	"slices"
	"testing"
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	klondikeview "mulligan/internal/games/klondike/view"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
)

func card(name string) cards.Card {
	c, ok := cards.Parse(name)
	if !ok {
		panic(name + " is not a card")
	}
	return c
}

// startTable deals a game whose seven columns show tops, with under beneath the top of column 2.
func (p *player) startTable(under string, tops ...string) *klondikegame.Game {
	deal := klondike.DealNumber(1).Deal()
	put := func(index int, name string) {
		from := slices.Index(deal[:], card(name))
		deal[index], deal[from] = deal[from], deal[index]
	}
	put(1, under)
	for column, name := range tops {
		put(column*(column+3)/2, name)
	}
	p.start(klondikegame.Given(deal, klondike.Rules{Draw: klondike.DrawOne}))
	p.settle()
	return p.game.game.(*klondikegame.Game)
}

func (p *player) usualTable() *klondikegame.Game {
	return p.startTable("AD", "7S", "AC", "6H", "7C", "9D", "KH", "4S")
}

func (p *player) expectMove(want string) {
	p.Helper()
	if got := p.game.game.Notation(p.game.Here()); got != want {
		p.Fatalf("the last move is %q, want %q; the screen says: %s", got, want, p.text())
	}
}

func TestDragging(t *testing.T) {
	p := newPlayer(t)
	p.usualTable()
	six, home := p.grip(card("6H")), p.mustFace(card("6H"))

	p.pointer(input.Down, six, false)
	p.pointer(input.Move, six.Add(scene.Point{X: 3}), false)
	if p.mustFace(card("6H")) != home {
		t.Error("a drag began within 4 px")
	}
	p.pointer(input.Move, six.Add(scene.Point{X: 9, Y: 30}), false)
	if got := p.mustFace(card("6H")).Origin().Sub(home.Origin()); got.Sub(scene.Point{X: 9, Y: 30}).Length() > 0.01 {
		t.Errorf("the card moved by %v, so it lost its grab offset", got)
	}
	p.pointer(input.Up, p.grip(card("9D")), false)
	p.expect("Only a black 8 goes on a red 9")
	if p.settle(); p.mustFace(card("6H")) != home || p.game.Step() != 0 {
		t.Error("an illegal drop did not glide back")
	}

	// More of it lies on column 5, which is illegal, than on column 4, and all of it far below their cards.
	p.drag(six, p.grip(card("7C")).Towards(p.grip(card("9D")), 0.6).Add(scene.Point{Y: 250}))
	p.expectMove("6H>4")
}

func (p *player) mustFace(c cards.Card) scene.Rect {
	p.Helper()
	p.grip(c)
	r, _ := p.face(c)
	return r
}

func TestADoubleClickPlaysOneCard(t *testing.T) {
	p := newPlayer(t)
	p.usualTable()
	at := p.mustFace(card("AC")).Centre()
	p.tap(at)
	p.wait(150 * time.Millisecond)
	p.tap(at)
	p.expectStep(1)
	p.wait(time.Second)
	p.tap(at)
	p.expectMove("AD>F")
}

func TestATapThatCannotMoveSaysWhy(t *testing.T) {
	p := newPlayer(t)
	p.usualTable()
	p.tap(p.grip(card("9D")))
	p.expect("9♦ has nowhere to go: no black 10 is free")
	p.expectStep(0)
}

func TestALongPressPicksACardUp(t *testing.T) {
	p := newPlayer(t)
	p.usualTable()
	p.hold(p.grip(card("6H")))
	p.expect("Holding 6♥")
	p.tap(p.grip(card("7S")))
	p.expectMove("6H>1")
}

func TestKeyboardPlay(t *testing.T) {
	p := newPlayer(t)
	p.usualTable()
	p.keys(input.Right, input.Right, input.Enter, input.Left, input.Left, input.Space)
	p.expectMove("6H>1")
	p.keys("2", "f")
	p.expectMove("AC>F")
	p.keys(input.Enter, input.Enter)
	p.expectMove("AD>F")
	p.keys("1", input.Enter, "4")
	p.expectMove("6H>4")
	p.keys("1", input.UpArrow, input.Enter)
	p.expectMove("draw")
	p.keys("d")
	p.expectStep(6)
}

func TestAutoPlayJoinsItsStepAndSparesUndo(t *testing.T) {
	p := newPlayer(t)
	p.prefs.change(klondikeview.AutoPlay.To(true))
	game := p.usualTable()
	p.tap(p.grip(card("6H")))
	if p.expectStep(1); game.Position().Founded() < 2 {
		t.Fatalf("the step is %v", game.Notation(game.Here()))
	}
	p.keys("u")
	if p.settle(); game.Position().Founded() != 0 {
		t.Error("auto-play fired after an undo")
	}
}

// expectCardsInPlace checks that a settled table shows what a view that has never animated does.
func (p *player) expectCardsInPlace() {
	p.Helper()
	list := func() []scene.Shape {
		p.settle()
		return slices.DeleteFunc(slices.Clone(p.frame.Scene), func(s scene.Shape) bool { return s.Kind != scene.Face && s.Kind != scene.Back })
	}
	animated, screen := list(), p.game
	view := screen.view
	screen.view = screen.kit.NewView(screen.game, host{p.App})
	p.wait(0)
	if fresh := list(); !slices.Equal(animated, fresh) {
		p.Fatalf("%d cards are drawn, and not as the position has its %d", len(animated), len(fresh))
	}
	screen.view = view
}

func TestUndoInMidFlightOrMidDragStrandsNoCard(t *testing.T) {
	p := newPlayer(t)
	p.usualTable()
	p.tap(p.grip(card("6H")))
	for _, key := range []input.Key{"u", "r", "d", "d", "u"} {
		p.wait(60 * time.Millisecond)
		p.keys(key)
	}
	p.expectCardsInPlace()
	six := p.grip(card("6H"))
	p.pointer(input.Down, six, false)
	p.pointer(input.Move, six.Add(scene.Point{X: 200}), false)
	p.keys("u", "u")
	p.pointer(input.Move, p.grip(card("7S")), false)
	p.pointer(input.Up, p.grip(card("7S")), false)
	p.expectStep(0)
	p.expectCardsInPlace()
}

func TestLoseRescueAndWinOnHints(t *testing.T) {
	p := newPlayer(t)
	p.prefs.change(klondikeview.Indicator.To(klondikeview.Always))
	game := p.loseDeal()
	lost := game.Step()
	p.expect("Can no longer be won, going by the face-down cards")

	p.keys("d", "u")
	p.control("rescue")

	p.prefs.change(klondikeview.Indicator.To(klondikeview.WhenStuck))
	p.keys("t")
	if p.says("be won") || p.has("rescue") || slices.ContainsFunc(p.frame.Scene, func(s scene.Shape) bool { return s.Colour == p.frame.Theme.OnFelt(theme.Green).Danger }) {
		t.Errorf("the hidden verdict shows: %s", p.text())
	}
	if p.press("hint"); p.says("be won") || p.has("rescue") {
		t.Errorf("the hint gives the verdict away: %s", p.text())
	}
	p.press("sure", "rescue")
	p.expectStep(lost - 1)
	p.expect("Went back one step")
	if p.control("redo").Disabled {
		t.Error("the abandoned line is gone")
	}
	p.press("sure")
	p.followHints(func() bool { return p.has("finish") })
	before := game.Step()
	p.keys("a", "u")
	p.press("finish")
	p.expectStep(before + 1)
	p.expect("Congratulations!", "Score")
}
