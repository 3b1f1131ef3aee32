package wording

import (
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/timeline"
)

func init() {
	locale.MoveWordings[play.SudokuKind] = func(p *locale.Printer, game play.Game, n timeline.Node) string {
		return In(p).Move(game.(*play.Sudoku).Move(n))
	}
}
