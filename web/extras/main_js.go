// Extras is a second program for the browser, with the searches that are too large for the first download.
package main

import (
	_ "mulligan/internal/games/freecell/game" // each game of cards defines its solver and its coach
	_ "mulligan/internal/games/klondike/game"
	_ "mulligan/internal/games/spider/game"
	_ "mulligan/internal/games/sudoku/booklet"        // it defines the PDF
	_ "mulligan/internal/games/sudoku/picture/reader" // it reads pictures
	"mulligan/internal/search/worker"
)

func main() {
	worker.Serve()
}
