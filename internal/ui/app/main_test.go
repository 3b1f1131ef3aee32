package app_test

import (
	"testing"

	freecell "mulligan/internal/games/freecell/view"
	klondike "mulligan/internal/games/klondike/view"
	spider "mulligan/internal/games/spider/view"
	sudoku "mulligan/internal/games/sudoku/view"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/board"
)

var kits = board.Kits{sudoku.Kit, klondike.Kit, freecell.Kit, spider.Kit}

func TestMain(m *testing.M) { apptest.Main(m) }
