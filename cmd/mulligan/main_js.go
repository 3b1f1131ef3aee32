// Mulligan is Sudoku and Klondike solitaire in which any slip can be taken back.
package main

import (
	"context"

	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/ui/app"
	"mulligan/internal/ui/window"
)

func main() {
	library := play.NewLibrary(&store.Site{}, window.Wake)
	library.Store.Unstash()
	var opening app.Opening
	if !window.Linked() {
		var err error
		if opening.Game, err = library.Recent(context.Background(), store.AnyKind); err != nil {
			opening.Troubles = []error{err}
		}
	}
	if err := window.Run(library, opening); err != nil {
		panic(err) // it goes to the console, and the page says that the game has stopped
	}
}
