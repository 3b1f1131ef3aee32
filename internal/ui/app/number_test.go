package app

import (
	"testing"

	"mulligan/internal/games/klondike"
	"mulligan/internal/play"
	"mulligan/internal/ui/input"
)

func TestADealIsChosenByItsNumber(t *testing.T) {
	p := newPlayer(t)
	p.press("sudoku.new")
	if p.has("number") {
		t.Error("Sudoku has no numbers")
	}
	p.press("close", "freecell.new", "number", "number.0", "number.play")
	p.expect("There is no deal 0.")
	p.keys("0", "6", "1", "8", input.Backspace, "7", input.Enter)
	p.settle()
	if h := p.game.Header; h.Game != "freecell" || h.Fields[play.NumberField] != "617" {
		t.Errorf("it opened %+v", h)
	}

	p.press("home", "klondike.new", "draw.3", "number", "number.4", "number.2", "number.play")
	if h := p.game.Header; h.Start != klondike.DealNumber(42).Deal().String() || h.Fields["draw"] != "3" {
		t.Errorf("it opened %+v", h)
	}
}
