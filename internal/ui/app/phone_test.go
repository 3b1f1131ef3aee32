package app

import (
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/ui/scene"
)

func TestTheModesShareASmallScreenWithTheTimeline(t *testing.T) {
	for _, size := range []scene.Point{smallPhone, smallPhoneTurned} {
		p := newPlayer(t)
		game := p.startSudoku(sudoku.Easy, 1)
		p.resize(size)
		p.press("timeline", "notes", "guess", "guess.back")
		if cell := p.control("board").Rect.W / 9; cell < 30 {
			t.Errorf("at %v a cell is %.1f px", size, cell)
		}
		p.enter(slip(game, true))
		p.press("notes")
		p.expect("already has")
	}
}

func TestASmallPhoneShowsAllOfHome(t *testing.T) {
	p := newPlayer(t)
	p.resize(smallPhone)
	p.settle()
	for _, id := range []string{"sudoku.play", "freecell.play", "daily", "help"} {
		if c := p.control(id); c.Visible.H < c.Rect.H-0.01 {
			t.Errorf("%s is out of sight", id)
		}
	}
}
