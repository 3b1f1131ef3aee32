//go:build e2e && linux

package e2e

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/locale"
	"mulligan/internal/store"
	"mulligan/internal/ui/input"
)

func TestDesktop(t *testing.T) {
	scenarios := slices.Concat(sharedScenarios, []scenario{
		{"whole Sudoku by keys", wholeSudokuByKeys},
		{"whole Klondike by keys", wholeKlondikeByKeys},
		{"hard Sudoku by keys", hardSudokuByKeys},
		{"typed puzzle", typedPuzzle},
		{"notes by holding", notesByHolding},
		{"expert on hints", expertOnHints},
		{"rescue and hints", rescueAndHints},
	})
	runScenarios(t, scenarios, func(t *testing.T) driver { return openDesktop(t) })
}

func TestHeldKeysRepeat(t *testing.T) {
	d := openDesktop(t)
	b := newPlayer(t, d).pastePuzzle(puzzleOf(sudoku.Easy))
	grids := b.fill(5)
	for _, keys := range [][2]input.Key{{"u", "r"}, {"ctrl+z", "ctrl+y"}} {
		d.holdKey(keys[0], func() { b.seesGrid(grids[0]) })
		d.holdKey(keys[1], func() { b.seesGrid(grids[5]) })
	}
}

func TestExportOpensElsewhere(t *testing.T) {
	d := openDesktop(t)
	b := newPlayer(t, d).pastePuzzle(puzzleOf(sudoku.Easy))
	grids := b.fill(3)
	b.press("menu", "send", "export")
	b.reads("menu.export.done", "Place", "")
	exports := must(filepath.Glob(d.path("*" + store.Extension)))
	if len(exports) != 1 {
		t.Fatalf("exported %q, want one file", exports)
	}

	b.player = newPlayer(t, openDesktop(t, exports[0]))
	b.retraces(grids)
}

func TestCopy(t *testing.T) {
	d := openDesktop(t, "sudoku", "--level", "hard", "--seed", "1")
	b := newPlayer(t, d).atBoard(puzzleOf(sudoku.Hard))
	b.press("menu", "send", "copy")
	b.reads("menu.copy.done")
	if !eventually(func() bool { return d.clipboard() == b.givens.String() }) {
		t.Errorf("the clipboard holds %q, want %v", d.clipboard(), b.givens)
	}
}

// inTerminal runs the program with no display, and returns all that it printed.
func (a account) inTerminal(lines string, args ...string) (string, error) {
	command := a.runs(exec.Command(program(), args...))
	command.Stdin = strings.NewReader(lines)
	output, err := command.CombinedOutput()
	return string(output), err
}

func TestNoDisplay(t *testing.T) {
	output, err := account(t.TempDir()).inTerminal("")
	if want := locale.New(locale.English).T("cli.no-display"); err == nil || !strings.Contains(output, want) {
		t.Errorf("got %v and %q, want a failure and %q", err, output, want)
	}
}

func TestTextModeContinuesInTheWindow(t *testing.T) {
	d, givens := newDesktop(t, laptopSize), puzzleOf(sudoku.Easy)
	c := sudoku.Cell(slices.Index(givens[:], sudoku.Empty))
	if output, err := d.inTerminal(c.String()+"=5\n", "sudoku", "--text", "--level", "easy", "--seed", "1"); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	d.launch()
	b := &board{player: newPlayer(t, d), layout: sudoku.Classic, givens: givens}
	b.retraces([]sudoku.Grid{givens, with(givens, c, 5)})
}
