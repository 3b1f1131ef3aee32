//go:build e2e && linux

package e2e

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"mulligan/internal/games/sudoku"
)

func TestBrowserEndsASearchThatIsNoLongerWanted(t *testing.T) {
	page := newVisitor(t).newTab(laptop)
	// No worker hears that a deal is wanted, so it seems to search for ever.
	page.prepare(`var held = 0, ended = 0;
		const post = MessagePort.prototype.postMessage, terminate = Worker.prototype.terminate;
		MessagePort.prototype.postMessage = function (m) { m?.name === "klondike.generate" ? held++ : post.call(this, m) };
		Worker.prototype.terminate = function () { ended++; terminate.call(this) };`)
	p := page.open("").player()
	p.press("klondike.play")
	page.awaitScript("held > 0")
	p.press("sudoku.play")
	page.awaitScript("ended === 1")
	p.control("notes")
}

func TestBrowserSaysWhenAWorkerCannotStartAndTriesAgain(t *testing.T) {
	page := newVisitor(t).newTab(laptop)
	page.host.intercept("search.js", http.NotFound)
	p := page.open("").player()
	p.press("sudoku.play")
	p.reads("error.search")
	page.host.serve(siteFiles())
	p.press("sudoku.play")
	p.control("notes")
}

func TestBrowserAdvisesAndMakesAPDFOffline(t *testing.T) {
	page := openTab(t, laptop)
	page.awaitKept()
	page.host.Close()
	call(page, network.ClearBrowserCache, cdp.Empty{})
	page.restart()
	p := page.player()
	p.pasteDeal(quickDeal)
	p.press("hint")
	p.labelled("hint", "cards.hint.play")
	p.pastePuzzle(puzzleOf(sudoku.Easy))
	p.press("menu", "print")
	if pdf := string(must(os.ReadFile(page.download(func() { p.press("print.save") })))); !strings.HasPrefix(pdf, "%PDF-") || !strings.Contains(pdf, "%%EOF") {
		t.Errorf("the file starts %.20q", pdf)
	}
}
