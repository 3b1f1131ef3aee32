//go:build e2e && linux

package e2e

import (
	"net/http"
	"testing"
)

func TestBrowserEndsASearchThatIsNoLongerWanted(t *testing.T) {
	page := newVisitor(t).newTab(laptop)
	// Each worker is kept from its first question about a deal, as if that took for ever.
	page.prepare(`var held = 0, ended = 0;
		const post = MessagePort.prototype.postMessage, terminate = Worker.prototype.terminate;
		MessagePort.prototype.postMessage = function (m) { m?.name === "klondike.advise" ? held++ : post.call(this, m) };
		Worker.prototype.terminate = function () { ended++; terminate.call(this) };`)
	p := page.open("").player()
	p.pasteDeal(quickDeal)
	p.press("hint")
	page.awaitScript("held > 0")
	p.press("home")
	page.awaitScript("ended >= held")
	p.press("sudoku.play")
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
