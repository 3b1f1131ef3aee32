package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	sudokugame "mulligan/internal/games/sudoku/game"
	sudokuview "mulligan/internal/games/sudoku/view"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// expectCounters reads the two counters off the screen; each figure is drawn before its name.
func (p *player) expectCounters(remaining, errors int) {
	p.Helper()
	p.expect(fmt.Sprint(remaining, p.T("sudoku.remaining"), errors, p.T("sudoku.errors")))
}

// outlinedInRed lists the cells that have the mark of a clashing entry.
func (p *player) outlinedInRed() []sudoku.Cell {
	var cells []sudoku.Cell
	for c := range sudoku.Cells {
		if slices.ContainsFunc(p.frame.Scene, func(s scene.Shape) bool {
			return s.Width > 0 && s.Colour == p.frame.Theme.Danger && s.Rect.Has(p.cell(c))
		}) {
			cells = append(cells, c)
		}
	}
	return cells
}

// twoInARow finds two empty cells of a row that could each take the same digit.
func twoInARow(game *sudokugame.Game) (a, b sudoku.Cell, d sudoku.Digit) {
	candidates := game.Position().Grid().Candidates()
	for a := range sudoku.Cells {
		for b := a + 1; b < sudoku.Cells && b.Row() == a.Row(); b++ {
			if shared := candidates[a] & candidates[b]; shared != 0 && a.Box() != b.Box() {
				return a, b, shared.First()
			}
		}
	}
	panic("no row has room")
}

func TestMarksAndCountersAreThoseOfTheBoardAsItIs(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Medium, 1)
	empty := game.Position().Remaining()
	a, b, d := twoInARow(game)
	p.enter(a, d)
	p.enter(b, d)
	p.expect(fmt.Sprintf("Row %d already has", a.Row()+1))
	p.expectCounters(empty-2, 2)
	if got := p.outlinedInRed(); !slices.Equal(got, []sudoku.Cell{a, b}) {
		t.Fatalf("marked %v, want %v and %v", got, a, b)
	}
	p.keys(input.Key(d.String()))
	p.expectStep(2)

	p.tap(p.cell(a))
	for _, clear := range []input.Key{input.Backspace, input.Delete, "0"} {
		p.keys(clear)
		p.expectCounters(empty-1, 0)
		if got := p.outlinedInRed(); len(got) > 0 || p.says("already has") {
			t.Fatalf("%v is still marked after its twin was erased with %q", got, clear)
		}
		p.keys("ctrl+z")
		p.expect("already has")
		p.expectCounters(empty-2, 2)
	}
	p.keys("u")
	p.expectCounters(empty-1, 0)
	p.keys("ctrl+shift+z")
	p.expectCounters(empty-2, 2)
}

func TestNoGestureChangesAGiven(t *testing.T) {
	for _, digitFirst := range []bool{false, true} {
		p := newPlayer(t)
		p.prefs.change(sudokuview.DigitFirst.To(digitFirst))
		game := p.startSudoku(sudoku.Easy, 1)
		given := p.cell(game.Position().Givens().Filled().First())
		p.tap(given)
		p.press("digit.5")
		p.hold(given)
		p.hold(p.control("digit.4").Rect.Centre())
		p.pointer(input.Secondary, given, false)
		p.keys("7", input.Backspace, input.Enter)
		p.expectStep(0)
	}
}

func TestWaysToEnter(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Easy, 1)
	cells := emptyCells(game)
	p.tap(p.cell(cells[0]))
	p.hold(p.control("digit.4").Rect.Centre())
	p.keys("n", "7", "n")
	if got := game.Position().Notes(cells[0]).String(); got != "47" {
		t.Errorf("notes are %q, want 47", got)
	}
	p.prefs.change(sudokuview.DigitFirst.To(true))
	p.press("digit.9")
	p.tap(p.cell(cells[1]))
	p.drag(p.cell(cells[1]).Add(scene.Point{Y: 20}), p.cell(cells[1]).Add(scene.Point{Y: 14}))
	p.tap(p.cell(cells[1]))
	p.tap(p.cell(cells[1])) // a double click enters it once
	p.tap(p.cell(cells[2]))
	p.wait(time.Second)
	p.tap(p.cell(cells[2]))
	if position := game.Position(); position.Digit(cells[1]) != 9 || position.Digit(cells[2]) != sudoku.Empty {
		t.Errorf("digit-first entry left %v", position.Grid())
	}
}

func TestWrongDigitsStaySecretUnlessAskedFor(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Medium, 2)
	p.keys("t")
	c, d := slip(game, false)
	p.enter(c, d)
	inRed := func() bool {
		return slices.ContainsFunc(p.frame.Scene, func(s scene.Shape) bool { return s.Colour == p.frame.Theme.Danger })
	}
	if inRed() {
		t.Error("the board or the timeline gives a wrong digit away")
	}
	p.prefs.change(sudokuview.CheckWrong.To(true))
	if p.wait(0); !inRed() {
		t.Error("checking against the solution marks nothing")
	}
	p.prefs.change(sudokuview.CheckWrong.To(false))
	p.press("hint")
	p.expect(fmt.Sprintf("The %v in %v is wrong", d, c))
	p.press("rescue")
	p.expectStep(0)
}

func TestARescueThatFindsNothingWrongCountsAsAHint(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Easy, 1)
	p.keys("f", "s")
	if p.expect("Every digit so far is right"); game.Tally().Hints != 1 {
		t.Errorf("%d hints", game.Tally().Hints)
	}
}

func TestADoubleClickOnTheLastDigitLeavesTheEndScreenAlone(t *testing.T) {
	for d := range sudoku.AllDigits.All() {
		p := newPlayer(t)
		game := p.startSudoku(sudoku.Beginner, 1)
		cells := emptyCells(game)
		last := slices.IndexFunc(cells, func(c sudoku.Cell) bool { return game.Solution[c] == d })
		for _, c := range slices.Delete(slices.Clone(cells), last, last+1) {
			p.enter(c, game.Solution[c])
		}
		p.tap(p.cell(cells[last]))
		key := p.control("digit." + d.String()).Rect.Centre()
		p.tap(key)
		if p.tap(key); !p.has("ending.new") {
			t.Errorf("after %v the screen says: %s", d, p.text())
		}
	}
}

func TestHintsAloneSolveAnExpertPuzzle(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Expert, 5)
	for _, stage := range []string{"Explain", "Apply", "Hint"} {
		p.expectStep(0)
		p.press("hint")
		if got := p.control("hint").Label; got != stage {
			t.Fatalf("the hint button says %q, want %q", got, stage)
		}
	}
	p.expectStep(1)
	p.followHints(game.Won)
	p.expect("Congratulations!")
	p.expectCounters(0, 0)
}

func TestAHintForAPositionThatWasLeftIsNeverShown(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Easy, 1)
	c := emptyCells(game)[0]
	p.tap(p.cell(c))
	p.keys("h", input.Key(game.Solution[c].String()))
	p.settle()
	if got := p.control("hint").Label; got != "Hint" {
		t.Errorf("the hint button says %q", got)
	}
}

func TestClock(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Beginner, 1)
	cells := emptyCells(game)
	expectTime := func(when string, want time.Duration) {
		t.Helper()
		if p.wait(time.Minute); p.game.Elapsed().Truncate(time.Minute) != want {
			t.Fatalf("%s: the clock shows %v, want %v", when, p.game.Elapsed(), want)
		}
	}
	expectTime("before the first move", 0)
	p.enter(cells[0], game.Solution[cells[0]])
	expectTime("playing", time.Minute)
	p.keys("u")
	expectTime("after undo", 2*time.Minute)
	p.keys("p")
	expectTime("paused", 2*time.Minute)
	if p.keys("r", "5"); p.has("board") || p.game.Step() != 0 {
		t.Error("a paused game can be played")
	}
	p.keys("p")
	p.focus(false)
	expectTime("without focus", 2*time.Minute)
	p.focus(true)
	p.keys("?")
	expectTime("reading the help", 2*time.Minute)
	p.keys(input.Escape)
	for _, c := range cells {
		p.enter(c, game.Solution[c])
	}
	expectTime("won", 2*time.Minute)
	p.expect("Congratulations!", "Time 2:00")
	p.press("ending.restart")
	expectTime("restarted", 0)
	if p.expectStep(0); !p.control("redo").Disabled || p.game.Header.Start != game.Header.Start {
		t.Error("a restart is not the same puzzle with an empty history")
	}
}

func TestTheFocusedCellIsSpoken(t *testing.T) {
	p := newPlayer(t)
	p.startSudoku(sudoku.Easy, 1)
	p.keys(input.Right, input.DownArrow, input.DownArrow)
	if got := p.platform.spoken[len(p.platform.spoken)-1]; !strings.HasPrefix(got, "Row 3, column 2") {
		t.Errorf("said %q", got)
	}
}
