//go:build !js

// Mulligan is Sudoku, Klondike and FreeCell in which any slip can be taken back.
package main

import (
	"os"

	"mulligan/internal/games"
)

func main() { os.Exit(games.Program.Main(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
