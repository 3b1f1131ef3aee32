package view_test

import (
	"testing"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	klondikeview "mulligan/internal/games/klondike/view"
	"mulligan/internal/ui/apptest"
)

func TestMonkey(t *testing.T) {
	apptest.Monkey(t, klondikeview.Kit, 12, func(p *apptest.Player) {
		position := p.Game().(*klondikegame.Game).Position()
		count := position.Founded() + len(position.Talon.Cards())
		for pile := range klondike.Columns {
			count += len(position.Tableau[pile].Cards())
		}
		for c := range cards.Count {
			if _, index := position.Find(c); index < 0 || count != 52 {
				p.Fatalf("there are %d cards, and %v is at %d", count, c, index)
			}
		}
		p.ExpectEachFaceOnce()
	})
}
