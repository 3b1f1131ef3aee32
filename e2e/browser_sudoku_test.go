//go:build e2e && linux

package e2e

import (
	"os"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/ui/scene"
)

func TestAHardSudokuByTouchOnASmallPhone(t *testing.T) {
	hardSudokuByTouch(newPlayer(t, openTab(t, gadget{scene.Point{X: 375, Y: 553}, 2, true})))
}

func TestPrintingInABrowser(t *testing.T) {
	b := openTab(t, laptop)
	p := newPlayer(t, b)
	p.pastePuzzle(puzzleOf(sudoku.Easy))
	p.press("menu", "print", "print.what.booklet", "print.count.4")
	pdf := must(os.ReadFile(b.download(func() { p.press("print.save") })))
	if !strings.HasPrefix(string(pdf), "%PDF-") {
		t.Errorf("the download starts %.20q", pdf)
	}
}
