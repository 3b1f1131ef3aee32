package view_test

import (
	"slices"
	"testing"
	"time"

	"mulligan/internal/games/klondike/klondiketest"
	klondikeview "mulligan/internal/games/klondike/view"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/solitaire"
	"mulligan/internal/ui/theme"
)

func TestDragging(t *testing.T) {
	p := apptest.New(t, kits)
	klondiketest.UsualTable(p)
	six, home := p.Grip(apptest.Card("6H")), p.MustFace(apptest.Card("6H"))

	p.Pointer(input.Down, six, false)
	p.Pointer(input.Move, six.Add(scene.Point{X: 3}), false)
	if p.MustFace(apptest.Card("6H")) != home {
		t.Error("a drag began within 4 px")
	}
	p.Pointer(input.Move, six.Add(scene.Point{X: 9, Y: 30}), false)
	if got := p.MustFace(apptest.Card("6H")).Origin().Sub(home.Origin()); got.Sub(scene.Point{X: 9, Y: 30}).Length() > 0.01 {
		t.Errorf("the card moved by %v, so it lost its grab offset", got)
	}
	p.Pointer(input.Up, p.Grip(apptest.Card("9D")), false)
	p.Expect("Only a black 8 goes on a red 9")
	if p.Settle(); p.MustFace(apptest.Card("6H")) != home || p.Session().Step() != 0 {
		t.Error("an illegal drop did not glide back")
	}

	// More of it lies on column 5, which is illegal, than on column 4, and all of it far below their cards.
	p.Drag(six, p.Grip(apptest.Card("7C")).Towards(p.Grip(apptest.Card("9D")), 0.6).Add(scene.Point{Y: 250}))
	p.ExpectMove("6H>4")
}

func TestADoubleClickPlaysOneCard(t *testing.T) {
	p := apptest.New(t, kits)
	klondiketest.UsualTable(p)
	at := p.MustFace(apptest.Card("AC")).Centre()
	p.Tap(at)
	p.Wait(150 * time.Millisecond)
	p.Tap(at)
	p.ExpectStep(1)
	p.Wait(time.Second)
	p.Tap(at)
	p.ExpectMove("AD>F")
}

func TestATapThatCannotMoveSaysWhy(t *testing.T) {
	p := apptest.New(t, kits)
	klondiketest.UsualTable(p)
	p.Tap(p.Grip(apptest.Card("9D")))
	p.Expect("9♦ has nowhere to go: no black 10 is free")
	p.ExpectStep(0)
}

func TestALongPressPicksACardUp(t *testing.T) {
	p := apptest.New(t, kits)
	klondiketest.UsualTable(p)
	p.Hold(p.Grip(apptest.Card("6H")))
	p.Expect("Holding 6♥")
	p.Tap(p.Grip(apptest.Card("7S")))
	p.ExpectMove("6H>1")
}

func TestKeyboardPlay(t *testing.T) {
	p := apptest.New(t, kits)
	klondiketest.UsualTable(p)
	p.Keys(input.Right, input.Right, input.Enter, input.Left, input.Left, input.Space)
	p.ExpectMove("6H>1")
	p.Keys("2", "f")
	p.ExpectMove("AC>F")
	p.Keys(input.Enter, input.Enter)
	p.ExpectMove("AD>F")
	p.Keys("1", input.Enter, "4")
	p.ExpectMove("6H>4")
	p.Keys("1", input.UpArrow, input.Enter)
	p.ExpectMove("draw")
	p.Keys("d")
	p.ExpectStep(6)
}

func TestAutoPlayJoinsItsStepAndSparesUndo(t *testing.T) {
	p := apptest.New(t, kits)
	p.Change(klondikeview.AutoPlay.To(true))
	game := klondiketest.UsualTable(p)
	p.Tap(p.Grip(apptest.Card("6H")))
	if p.ExpectStep(1); game.Position().Founded() < 2 {
		t.Fatalf("the step is %v", game.Notation(game.Here()))
	}
	p.Keys("u")
	if p.Settle(); game.Position().Founded() != 0 {
		t.Error("auto-play fired after an undo")
	}
}

func TestUndoInMidFlightOrMidDragStrandsNoCard(t *testing.T) {
	p := apptest.New(t, kits)
	klondiketest.UsualTable(p)
	p.Tap(p.Grip(apptest.Card("6H")))
	for _, key := range []input.Key{"u", "r", "d", "d", "u"} {
		p.Wait(60 * time.Millisecond)
		p.Keys(key)
	}
	p.ExpectCardsInPlace()
	six := p.Grip(apptest.Card("6H"))
	p.Pointer(input.Down, six, false)
	p.Pointer(input.Move, six.Add(scene.Point{X: 200}), false)
	p.Keys("u", "u")
	p.Pointer(input.Move, p.Grip(apptest.Card("7S")), false)
	p.Pointer(input.Up, p.Grip(apptest.Card("7S")), false)
	p.ExpectStep(0)
	p.ExpectCardsInPlace()
}

func TestLoseRescueAndWinOnHints(t *testing.T) {
	p := apptest.New(t, kits)
	p.Change(solitaire.Indicator.To(string(solitaire.Always)))
	game := klondiketest.Lose(p)
	lost := game.Step()
	p.Expect("Can no longer be won, going by the face-down cards")

	p.Keys("d", "u")
	p.Control("rescue")

	p.Change(solitaire.Indicator.To(string(solitaire.WhenStuck)))
	p.Keys("t")
	if p.Says("be won") || p.Has("rescue") || slices.ContainsFunc(p.Drawn.Scene, func(s scene.Shape) bool { return s.Colour == p.Drawn.Theme.OnFelt(theme.Green).Danger }) {
		t.Errorf("the hidden verdict shows: %s", p.Text())
	}
	if p.Press("hint"); p.Says("be won") || p.Has("rescue") {
		t.Errorf("the hint gives the verdict away: %s", p.Text())
	}
	p.Press("menu", "rescue")
	p.ExpectStep(lost - 1)
	p.Expect("one step back")
	if p.Control("redo").Disabled {
		t.Error("the abandoned line is gone")
	}
	p.FollowHints(func() bool { return p.Has("finish") })
	before := game.Step()
	p.Keys("a", "u")
	p.Press("finish")
	p.ExpectStep(before + 1)
	p.Expect("Congratulations!", "Score")
}
