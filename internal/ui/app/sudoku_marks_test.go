package app

import (
	"strings"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	sudokugame "mulligan/internal/games/sudoku/game"
	sudokuview "mulligan/internal/games/sudoku/view"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
	"mulligan/internal/settings"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

var smallPhone, smallPhoneTurned = scene.Point{X: 375, Y: 553}, scene.Point{X: 667, Y: 331}

func rc(row, column int) sudoku.Cell { return sudoku.CellAt(row-1, column-1) }

// startStuck opens a puzzle with no single left. r3c7 is 2 and may be 1, 6, 7 or 8; the next step removes its 6.
func (p *player) startStuck() *sudokugame.Game {
	givens := "902700000007006004050004000000090012205040307180070000000800060500300900000007501"
	p.start(play.Header{Game: sudokugame.Kind, Start: strings.ReplaceAll(givens, "0", ".")})
	game := p.game.game.(*sudokugame.Game)
	playtest.Do(p, game, strings.Fields("r1c2=4 r2c2=1 r7c2=2 r7c3=1 r7c5=5 r7c6=9 r7c9=3 r8c9=8 r9c4=4 r9c5=6 r9c8=2")...)
	p.settle()
	return game
}

// click taps a cell, late enough not to be half of a double click.
func (p *player) click(c sudoku.Cell, held input.Modifiers) {
	p.wait(time.Second)
	at := p.cell(c).Times(p.zoom())
	p.send(input.Pointer{Phase: input.Down, At: at, Held: held}, input.Pointer{Phase: input.Up, At: at, Held: held})
}

func (p *player) askHint() {
	p.keys("h")
	p.settle()
}

func TestWaysToSelectAndMarkSeveralCells(t *testing.T) {
	p := newPlayer(t)
	p.startStuck()
	p.drag(p.cell(rc(1, 4)), p.cell(rc(1, 7)))
	p.keys("8")
	p.expectMove("r1c5,r1c6,r1c7~8")
	p.drag(p.cell(rc(1, 7)), p.cell(rc(3, 9)))
	p.keys("shift+6")
	p.expectMove("r1c7,r2c8,r3c9^6")

	p.click(rc(4, 1), input.Modifiers{})
	for _, c := range []sudoku.Cell{rc(9, 1), rc(6, 3), rc(9, 1)} {
		p.click(c, input.Modifiers{Ctrl: true})
	}
	p.keys("ctrl+3")
	p.expectMove("r4c1,r6c3~3")

	p.click(rc(4, 1), input.Modifiers{})
	p.keys("shift+right", "shift+down", "ctrl+shift+9")
	p.expectMove("r4c1,r4c2,r5c2@9")
	p.keys(input.Backspace)
	p.expectMove("r4c1,r4c2,r5c2=0")
	p.keys(input.Backspace)
	p.expectMove("r4c1,r4c2,r5c2@0")

	p.hold(p.cell(rc(2, 1)))
	p.click(rc(8, 2), input.Modifiers{})
	p.press("notes", "mode.corners", "digit.7")
	p.expectMove("r2c1,r8c2^7")

	p.click(rc(6, 2), input.Modifiers{})
	p.tap(p.cell(rc(6, 2)))
	p.press("mode.colours", "digit.1")
	p.expectMove("r6c2,r7c4,r8c9@1")
}

func TestSpaceCyclesTheModesThatANewcomerNeverSees(t *testing.T) {
	p := newPlayer(t)
	p.startStuck()
	if p.has("mode.corners") || p.has("guess") {
		t.Error("the modes show before Notes is pressed")
	}
	p.click(rc(3, 7), input.Modifiers{})
	for _, want := range []string{"r3c7~2", "r3c7^2", "r3c7@2", "r3c7=2"} {
		p.keys(input.Space, "2")
		p.expectMove(want)
	}
}

func TestTheCoachBuildsOnThePlayersNotes(t *testing.T) {
	p := newPlayer(t)
	game := p.startStuck()
	p.click(rc(3, 7), input.Modifiers{})
	p.keys("f", "ctrl+1", "ctrl+7")
	p.followHints(func() bool {
		if p.keys("f"); game.Position().Notes(rc(3, 7))&(sudoku.Digit(1).Set()|sudoku.Digit(7).Set()) != 0 {
			t.Fatalf("%s brought notes back", game.Notation(game.Here()))
		}
		return game.Position().Digit(rc(3, 7)) != sudoku.Empty
	})
}

func TestAStepThatIncompleteNotesAgreeWithIsExplainedOnce(t *testing.T) {
	p := newPlayer(t)
	game := p.startStuck()
	playtest.Do(t, game, "r3c7~1", "r3c9~9")
	p.askHint()
	p.askHint()
	p.expect("Pointing", "Your notes already agree.")
	p.askHint()
	p.followHints(func() bool {
		if p.says("Your notes already agree.") && p.says("The 6 of box 1") {
			t.Fatal("it is explained again")
		}
		return game.Won()
	})
}

func TestAWrongDigitComesWithItsReason(t *testing.T) {
	p := newPlayer(t)
	game := p.startStuck()
	p.keys("f")
	before := *game.Position()
	p.enter(rc(3, 7), 6)
	p.askHint()
	p.expect("The 6 in r3c7 is wrong.")
	p.askHint()
	p.expect("If r3c7 were 6")
	if p.askHint(); *game.Position() != before || game.Step() != 14 {
		t.Errorf("Erase played %s", game.Notation(game.Here()))
	}
}

func TestRescueBesideAWrongDigitGoesBackToThatOne(t *testing.T) {
	p := newPlayer(t)
	p.startStuck()
	p.enter(rc(9, 1), 3)
	p.enter(rc(3, 7), 6)
	p.enter(rc(9, 1), 8)
	p.askHint()
	p.press("rescue")
	p.expectStep(12)
}

func TestACrossedOutTrueCandidateIsASlip(t *testing.T) {
	p := newPlayer(t)
	game := p.startStuck()
	p.click(rc(3, 7), input.Modifiers{})
	if p.keys("f", "ctrl+2"); len(p.outlinedInRed()) > 0 {
		t.Error("it is marked unasked")
	}
	p.prefs.change(sudokuview.CheckWrong.To(true))
	if p.wait(0); len(p.outlinedInRed()) != 1 {
		t.Errorf("the check marks %v", p.outlinedInRed())
	}
	p.prefs.change(sudokuview.CheckWrong.To(false))
	p.askHint()
	p.expect("r3c7 is crossed out")
	if p.askHint(); !game.Position().Notes(rc(3, 7)).Has(2) {
		t.Error("Put back did not")
	}
}

func TestAGuessToItsDeadEnd(t *testing.T) {
	p := newPlayer(t)
	game := p.startStuck()
	p.resize(smallPhone)
	p.press("fill", "notes", "guess")
	p.enter(rc(1, 7), 8)
	p.expect("What if r1c7 is 8?")
	for guess, _ := game.Guess(); !guess.DeadEnd.Reached(); guess, _ = game.Guess() {
		step, err := coach.Next(t.Context(), new(coach.BoardOf(game.Position())))
		playtest.Must(t, err)
		p.enter(step.Place[0].Cell, step.Place[0].Digit)
	}
	p.expect("A dead end.")
	p.press("guess.refute")
	p.expectMove("notes r1c7:16")
	if p.expectStep(13); game.Tally().Mistakes != 0 || game.Tree().Branches() != 2 {
		t.Errorf("%+v, in %d branches", game.Tally(), game.Tree().Branches())
	}
}

func TestNothingThatOpensShrinksOrHidesTheGame(t *testing.T) {
	for _, size := range []scene.Point{smallPhone, smallPhoneTurned, {X: 390, Y: 664}, {X: 390, Y: 844}, {X: 800, Y: 600}} {
		p := newPlayer(t)
		p.startStuck()
		p.resize(size)
		plain := p.control("board").Rect
		if p.press("notes"); p.control("board").Rect != plain || !p.has("mode.colours") {
			t.Errorf("%v: the modes move the board, or are missing", size)
		}
		p.press("timeline")
		if cell := p.control("board").Rect.W / 9; cell < 30 || plain.W < 270 || !p.has("timeline.strip") || !p.has("digit.1") || !p.has("undo") {
			t.Errorf("%v: cells of %.1f px beside: %s", size, cell, p.text())
		}
		if !p.has("mode.colours") {
			t.Errorf("%v: the timeline hides the modes", size)
		}
	}
}

func TestNoHintIsCutOffOnAPhone(t *testing.T) {
	for _, size := range []scene.Point{smallPhone, smallPhoneTurned} {
		p := newPlayer(t)
		game := p.startSudoku(sudoku.Expert, 5)
		p.resize(size)
		for p.keys("t", "n"); !game.Won(); p.askHint() {
			for _, c := range p.frame.Controls {
				if strings.HasPrefix(c.ID, "status.") {
					t.Fatalf("%v: %s has to scroll", size, c.ID)
				}
			}
		}
	}
}

func TestTheEditorSkipsWithoutErasingAndSuspectsATypingSlip(t *testing.T) {
	p := newPlayer(t)
	p.paste("1..92....9.5.4.28..4.5.6.3.8....5..2..1...4..5..8....9.5.4.8.9..76.5.8.4....13...")
	p.expect("no solution", "Most likely", "mistyped")
	for range 10 {
		p.press("blank")
		p.keys(input.Space)
	}
	p.expect("31 Givens")
}

func TestMarkingLooksRightOnSmallScreens(t *testing.T) {
	for _, language := range locale.Languages {
		p := newPlayer(t)
		p.prefs.change(settings.Language.To(string(language)))
		p.startStuck()
		look := func(name string) {
			for i, size := range []scene.Point{smallPhone, smallPhoneTurned, {X: 390, Y: 664}, {X: 800, Y: 600}} {
				p.prefs.change(settings.Themes.To(settings.Themes.Values[1+i%3]))
				p.resize(size)
				p.settle()
				for _, fault := range p.faults() {
					t.Errorf("%s at %v in %s: %s", name, size, language, fault)
				}
			}
		}
		p.click(rc(3, 7), input.Modifiers{})
		for _, stage := range []struct {
			name string
			keys []input.Key
		}{
			{"corner marks", []input.Key{"f", input.Space, input.Space, "shift+right", "7", "8"}},
			{"colours", []input.Key{input.Space, "3", "4"}},
			{"the timeline", []input.Key{"t"}},
			{"a new guess", []input.Key{"t", "w"}},
			{"a dead end", []input.Key{"3", input.Right, "3"}},
			{"a guess rolled back", []input.Key{"x"}},
			{"a wrong digit", []input.Key{"7", "h"}},
			{"its reason", []input.Key{"h"}},
		} {
			p.keys(stage.keys...)
			look(stage.name)
		}
	}
}

func TestAPuzzleBeingMendedOutlivesBackAndAReload(t *testing.T) {
	p := newPlayer(t)
	p.paste("1" + strings.Repeat(".", 80))
	p.keys(input.Right, "2", "3", input.Escape)
	p.settle()
	p.press("import", "import.type.sudoku")
	again := playerOn(t, p.disk)
	again.Return(p.Place(), true)
	again.settle()
	again.keys("4")
	again.expect("Mend the puzzle", "4 Givens")
}

func TestTheModeAndSelectionOutliveAReload(t *testing.T) {
	p := newPlayer(t)
	p.startStuck()
	p.drag(p.cell(rc(1, 5)), p.cell(rc(1, 6)))
	p.keys(input.Space, input.Space)
	view := sudokuview.New(p.game.game.(*sudokugame.Game), host{p.App})
	for _, text := range []string{kept(p.game.view), "9 0 4 r1c5", "1 0 7 r1c5", "1 0 200 r1c5", "1 0"} {
		if view.Restore(text); view.Kept() != "2 0 5 r1c5,r1c6" {
			t.Errorf("after %q the view keeps %q", text, view.Kept())
		}
	}
}

func TestADoubleClickClosesOneGuess(t *testing.T) {
	p := newPlayer(t)
	game := p.startStuck()
	playtest.Do(t, game, "guess", "r3c7=2", "guess", "r2c7=8")
	p.wait(0)
	p.tap(p.control("guess.back").Rect.Centre())
	if p.tap(p.control("guess.back").Rect.Centre()); game.Position().Guesses() != 1 {
		t.Errorf("%d guesses are open", game.Position().Guesses())
	}
}
