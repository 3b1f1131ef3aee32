//go:build e2e && linux

package e2e

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/ui/scene"
)

func TestBrowserQRCodeIsReadAsTheLink(t *testing.T) {
	page := openTab(t, gadget{scene.Point{X: 375, Y: 553}, 3, true})
	page.permitClipboard("granted")
	p := page.player()
	page.prefer("prefers-color-scheme", "dark")
	p.pastePuzzle(puzzleOf(sudoku.Easy))
	p.press("menu", "send", "share")
	picture := filepath.Join(t.TempDir(), "code.png")
	var read []byte
	eventually(func() bool {
		savePNG(t, picture, page.screenshot())
		read, _ = exec.Command("zbarimg", "--quiet", "--raw", "--nodbus", picture).Output() // it fails until there is a code
		return len(read) > 0
	})
	p.press("link")
	p.reads("menu.link.done")
	if link := page.clipboard(); strings.TrimSpace(string(read)) != link {
		t.Errorf("the code reads %q, want %q", read, link)
	}
}

func TestBrowserSharesWithinTheGesture(t *testing.T) {
	page := newVisitor(t).newTab(phone)
	page.prepare(`navigator.share = async (data) => { window.shared = {...data, during: window.event?.type} }`)
	p := page.open("").player()
	p.pastePuzzle(nearlySolved(1, 1)).win()
	p.press("ending.share")
	page.awaitScript("window.shared?.text.includes('Sudoku') && shared.url.includes('#sudoku-') && shared.during === 'pointerup'")
}

func TestBrowserOffersABackupOnceWhereSavesAreAtRisk(t *testing.T) {
	page := newVisitor(t).newTab(phone)
	page.permit(&browser.PermissionDescriptor{Name: "persistent-storage"}, "denied")
	p := page.open("").player()
	p.pastePuzzle(nearlySolved(1, 1)).win()
	p.press("menu", "help", "back", "home") // the browser has answered by now
	p.reads("risk.warning")
	backup := page.download(func() { p.press("risk.backup") })

	page.restart()
	p.pastePuzzle(nearlySolved(2, 1)).win()
	p.press("menu", "help", "back", "home")
	p.control("daily")
	p.lacks("risk.backup")

	elsewhere := openTab(t, laptop)
	p = elsewhere.player()
	elsewhere.pickFile(backup, func() { p.press("import", "import.file") })
	p.reads("backup.restored", "Added", 1, "Extended", 0, "Present", 0)
}
