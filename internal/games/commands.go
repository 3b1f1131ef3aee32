//go:build !js

package games

import (
	"mulligan/internal/cli"
	freecell "mulligan/internal/games/freecell/command"
	klondike "mulligan/internal/games/klondike/command"
	spider "mulligan/internal/games/spider/command"
	sudoku "mulligan/internal/games/sudoku/command"
)

// Program is the command line with every game's command.
var Program = cli.Program{Kits: All, Commands: []cli.Command{
	sudoku.Command,
	klondike.Command,
	freecell.Command,
	spider.Command,
}}
