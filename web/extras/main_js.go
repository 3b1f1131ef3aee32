// Extras is a second program for the browser, with the searches that are too large for the first download.
package main

import (
	"mulligan/internal/browser"
	"mulligan/internal/fonts"
	_ "mulligan/internal/games/sudoku/booklet" // it defines the PDF
	"mulligan/internal/search/worker"
)

func main() {
	fonts.Chinese, fonts.ChineseBold = fetch("NotoSansTC-Regular.ttf"), fetch("NotoSansTC-Bold.ttf")
	worker.Serve()
}

func fetch(name string) []byte {
	data, err := browser.Site{}.ReadFile(name)
	if err != nil {
		panic(err) // the page says that part of the game could not be loaded
	}
	return data
}
