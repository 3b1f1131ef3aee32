//go:build e2e && linux

package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/ui/app"
)

// travel is the browser's Back, or with positive steps its Forward. It first waits for the history to be at a depth.
func (b *tab) travel(from, steps int) {
	b.t.Helper()
	b.awaitScript("history.state === %d", from)
	evaluate[chromedp.Void](b, fmt.Sprintf("void setTimeout(() => history.go(%d), 50)", steps))
}

func TestBrowserBackAndForward(t *testing.T) {
	page := openTab(t, phone)
	p := page.player()
	b := p.pastePuzzle(puzzleOf(sudoku.Easy))
	b.fill(1)
	p.press("menu")
	page.travel(2, -1)
	p.lacks("send")
	p.press("menu", "settings")
	p.control("theme.dark")
	page.travel(2, -1)
	b.seesGrid(b.grid)
	page.travel(1, -1)
	p.control("daily")
	page.travel(0, 1)
	b.seesGrid(b.grid)
	page.travel(1, 1)
	p.control("theme.dark")

	page.restart()
	p.control("theme.dark")
	page.travel(2, -1)
	b.seesGrid(b.grid)

	// The game's own buttons leave no entries behind, so one Back leaves the site.
	p.press("home", "stats", "back", "help", "back")
	page.travel(0, -1)
	if !eventually(func() bool {
		address, _ := chromedp.Run(page.ctx, chromedp.Location())
		return address == "about:blank"
	}) {
		t.Error("Back did not leave the site")
	}
}

func TestBrowserKeepsThePauseModeAndSelection(t *testing.T) {
	page := openTab(t, laptop)
	b := page.player().pastePuzzle(puzzleOf(sudoku.Easy))
	b.fill(1)
	c := b.empty()[5]
	b.tap(b.cell(c).Centre())
	b.press("notes", "pause")
	page.restart()
	b.control("resume")

	b = b.in(page.newTab(laptop).open(""))
	b.press("resume", "digit.7")
	b.seesNotes(c, sudoku.Digit(7).Set())
}

func TestBrowserIgnoresAForeignFragment(t *testing.T) {
	page := openTab(t, phone)
	b := page.player().pastePuzzle(puzzleOf(sudoku.Easy))
	b.fill(1)
	page.restart() // by now it is saved
	other := page.newTab(phone).open("#_=_")
	b = b.in(other)
	b.seesGrid(b.grid)
	other.awaitScript("history.state === 1")
	evaluate[string](other, `location.hash = "#top"`)
	other.travel(1, -1)
	b.await("the home screen, with no complaint", func(f app.Inspection) bool { return offers(f, "daily") && !shows(f, b.words.T("error.link")) })
}
