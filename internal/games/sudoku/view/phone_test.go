package view_test

import (
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/sudokutest"
	sudokuview "mulligan/internal/games/sudoku/view"
	"mulligan/internal/settings"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
)

func TestTheModesShareASmallScreenWithTheTimeline(t *testing.T) {
	for _, size := range []scene.Point{apptest.SmallPhone, apptest.SmallPhoneTurned} {
		p := apptest.New(t, kits)
		game := sudokutest.Start(p, sudoku.Easy, 1)
		p.Resize(size)
		p.Press("menu", "timeline", "notes", "guess", "guess.back")
		if cell := p.Control("board").Rect.W / 9; cell < 30 {
			t.Errorf("at %v a cell is %.1f px", size, cell)
		}
		sudokutest.EnterSlip(p, game, true)
		p.Press("notes")
		p.Expect("already has")
	}
}

func TestHomeIsInReachOfTheEndScreenInTheLargestText(t *testing.T) {
	p := apptest.New(t, board.Kits{sudokuview.Kit})
	game := sudokutest.Start(p, sudoku.Beginner, 1)
	sudokutest.Solve(p, game)
	p.Change(settings.TextSize.To("200"))
	p.Resize(apptest.SmallPhone)
	p.Settle()
	if shared := p.Control("home").Rect.Intersect(p.Control("ending.undo").Rect); !shared.Empty() {
		t.Errorf("Undo lies over Home, at %v", shared)
	}
}
