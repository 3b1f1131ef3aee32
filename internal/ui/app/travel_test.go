package app

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/store"
	"mulligan/internal/ui/input"
)

func (p *player) travelTo(depth int, control string) {
	p.Helper()
	p.send(input.Travel{Depth: depth})
	p.settle()
	if got, _ := p.Depth(); got != depth || !p.has(control) {
		p.Fatalf("at depth %d, want %d with %s; the screen says: %s", got, depth, control, p.text())
	}
}

// reload is a new page on the same saves.
func (p *player) reload(sameTab bool) *player {
	place := p.Place()
	if err := p.Close(); err != nil {
		p.Fatal(err)
	}
	next := playerOn(p.TB, p.disk)
	if game, _ := next.library.Recent(p.Context(), store.AnyKind); game != nil {
		next.openGame(game)
	}
	next.Return(place, sameTab)
	next.settle()
	return next
}

func TestBackGoesUpOneLevelAndForwardReturns(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Easy, 1)
	p.enter(slip(game, true))
	p.keys("p")
	p.press("menu")
	p.travelTo(1, "resume")
	p.travelTo(2, "send")
	p.press("settings")
	p.travelTo(1, "resume")
	p.travelTo(0, "daily")
	p.travelTo(1, "resume")
	p.expectStep(1)
	p.travelTo(2, "theme.dark")
	p.travelTo(0, "daily")
	p.travelTo(2, "theme.dark")

	p.travelTo(0, "daily")
	p.press("import")
	p.send(input.Travel{Depth: 2})
	if depth, _ := p.Depth(); depth != 1 {
		t.Error("Forward took a way that the player had left")
	}
}

func TestForwardNeverActsOnAClosedGame(t *testing.T) {
	p, r := newPlayer(t), rand.New(rand.NewPCG(1, 2))
	p.startDeal(1, klondike.DrawOne)
	for range 300 {
		if r.IntN(2) == 0 {
			p.send(input.Travel{Depth: r.IntN(4)})
		} else {
			p.keys([]input.Key{"m", "?", "d", input.Escape}[r.IntN(4)])
		}
		p.settle()
		if open := slices.Contains(p.screens, screen(p.game)); open != (p.game != nil) {
			t.Fatalf("the screens are %v, and the game is %v", p.screens, p.game)
		}
	}
	p.startDeal(1, klondike.DrawOne)
	p.press("menu")
	p.travelTo(0, "daily")
	p.travelTo(1, "menu")
	p.send(input.Travel{Depth: 2})
	if p.sheet != nil {
		t.Error("the menu of the closed game came back")
	}
}

func TestAReloadKeepsThePlace(t *testing.T) {
	p := newPlayer(t)
	p.startSudoku(sudoku.Easy, 1)
	p.keys("p")
	p.press("menu", "settings")
	p = p.reload(true)
	p.control("theme.dark")
	p.travelTo(1, "resume")
	p.travelTo(0, "daily")
	p = p.reload(true)
	p.control("daily")

	p.press("sudoku.play")
	p.keys("p", "?")
	p = p.reload(false) // a new tab has the game, but not the screens over it
	p.control("resume")
	p.Return("damaged", true)
	p.control("resume")
}

func TestAFragmentThatIsNotOursIsIgnored(t *testing.T) {
	p := newPlayer(t)
	p.startSudoku(sudoku.Easy, 1)
	p.press("menu")
	before := p.text()
	for _, fragment := range []input.Link{"#", "#_=_", "#top", "#:~:text=sudoku", "#sudokus", "#fbclid=1#sudoku-1"} {
		p.send(fragment)
		p.settle()
		if p.text() != before {
			t.Errorf("after %s the screen says: %s", fragment, p.text())
		}
	}
}
