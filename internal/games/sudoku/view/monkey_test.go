package view_test

import (
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/sudokutest"
	sudokuview "mulligan/internal/games/sudoku/view"
	"mulligan/internal/settings"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
)

// countErrors is the classic rule written plainly, apart from the code under test.
func countErrors(p *sudoku.Position) int {
	errors := 0
	for c := range sudoku.Cells {
		for other := range sudoku.Cells {
			sees := c != other && (c.Row() == other.Row() || c.Column() == other.Column() || c.Box() == other.Box())
			if !p.IsGiven(c) && p.Digit(c) != sudoku.Empty && p.Digit(c) == p.Digit(other) && sees {
				errors++
				break
			}
		}
	}
	return errors
}

func TestMonkey(t *testing.T) {
	apptest.Monkey(t, sudokuview.Kit, 18, func(p *apptest.Player) {
		if size := p.Window.Size; p.InGame() && min(size.X, size.Y) >= 390 {
			shown := p.Game().(*sudokugame.Game).At(p.Shown())
			errors := shown.Conflicts().Len()
			if shown.Layout() == sudoku.Classic {
				errors = countErrors(shown)
			}
			sudokutest.ExpectCounters(p, strings.Count(shown.Layout().GridText(shown.Grid()), "."), errors)
		}
	})
}

func TestTheCountersAreWholeInAnyWindow(t *testing.T) {
	p := apptest.New(t, board.Kits{sudokuview.Kit})
	remaining := sudokutest.Start(p, sudoku.Easy, 1).Position().Remaining()
	for i := range 3000 {
		p.Change(settings.ShowTimeline.To(i%2 == 0))
		p.Change(settings.TextSize.To([]string{"", "130", "200"}[i%3]))
		p.Resize(scene.Point{X: float64(390 + i*37%1103), Y: float64(390 + i*53%607)})
		sudokutest.ExpectCounters(p, remaining, 0)
	}
}
