package view_test

import (
	"testing"

	"mulligan/internal/games/freecell"
	freecellgame "mulligan/internal/games/freecell/game"
	freecellview "mulligan/internal/games/freecell/view"
	"mulligan/internal/ui/apptest"
)

func TestMonkey(t *testing.T) {
	apptest.Monkey(t, freecellview.Kit, 8, func(p *apptest.Player) {
		position := p.Game().(*freecellgame.Game).Position()
		count := position.Founded() + len(position.InCells())
		for pile := range freecell.Columns {
			count += position.Tableau[pile].Len()
		}
		if p.ExpectEachFaceOnce(); count != 52 {
			p.Fatalf("there are %d cards", count)
		}
	})
}
