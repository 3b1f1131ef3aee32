// Package games lists the games. Each has a folder beside this file, and no shared package imports one.
package games

import (
	freecell "mulligan/internal/games/freecell/view"
	klondike "mulligan/internal/games/klondike/view"
	spider "mulligan/internal/games/spider/view"
	sudoku "mulligan/internal/games/sudoku/view"
	"mulligan/internal/ui/board"
)

// All are the games, in the order shown. Loose text is offered to their readers in this order too.
var All = board.Kits{
	sudoku.Kit,
	klondike.Kit,
	freecell.Kit,
	spider.Kit,
}
