package app

import (
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/learn"
	"mulligan/internal/games/sudoku/practice"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// practise presses the button that opens a drill, and returns the drill's first position. The clock is its seed.
func (p *player) practise(id string, t coach.Technique) learn.Example {
	p.Helper()
	p.wait(time.Second)
	example, err := learn.NewExample(p.Context(), learn.Order{Technique: t, Seed: uint64(p.library.Now().UnixMilli())})
	if err != nil {
		p.Fatal(err)
	}
	p.tap(p.control(id).Visible.Centre())
	p.settle()
	return example
}

// openLesson goes from the home screen down the path to a lesson.
func (p *player) openLesson(t coach.Technique) {
	p.Helper()
	p.press("learn")
	id := "lesson." + t.String()
	for range learn.Path() {
		if !p.has(id) {
			p.send(input.Wheel{At: p.frame.Window.Centre(), By: 100})
		}
	}
	p.press(id)
}

// claim answers a drill, and waits for the verdict.
func (p *player) claim(c coach.Candidate) {
	p.Helper()
	p.wait(time.Second)
	p.enter(c.Cell, c.Digit)
	p.until("the verdict", func() bool { return !p.has("drill.skip") })
}

// claimWith finds a claim of the kind that a drill asks for, with some outcome.
func (p *player) claimWith(e learn.Example, want practice.Outcome) coach.Candidate {
	p.Helper()
	for c := range sudoku.Cells {
		for d := range e.Drill.Candidates[c].All() {
			claim := practice.Claim{Candidate: coach.Candidate{Cell: c, Digit: d}, Place: e.Step.Place != nil}
			if j, _ := practice.Judge(p.Context(), e.Drill, claim); j.Outcome == want {
				return claim.Candidate
			}
		}
	}
	p.Fatalf("no claim is %s", want)
	return coach.Candidate{}
}

func (p *player) expectSuggested(name string, reason locale.ID) {
	p.Helper()
	if got, want := p.control("suggested").Label, name+". "+p.T(reason); got != want {
		p.Fatalf("Learn suggests %q, want %q", got, want)
	}
}

// walkBasics goes through the first lesson, as far as its last screen.
func walkBasics(p *player, look func(string)) {
	for range 3 {
		look("a rule of the first lesson")
		p.press("basics.on")
	}
	look("the first digit")
	p.enter(sudoku.CellAt(3, 0), 1)
	p.expect(p.T("learn.basics.last.short"))
	look("a slip in the first lesson")
	p.claimBasic(sudoku.CellAt(3, 0), 8)
	look("what a cell sees")
	p.press("basics.on")
	look("scanning")
	p.claimBasic(sudoku.CellAt(2, 1), 6)
	look("scanning alone")
	p.press("hint")
	look("a single explained")
	p.press("basics.on")
	look("the end of the first lesson")
}

func (p *player) claimBasic(c sudoku.Cell, d sudoku.Digit) {
	p.enter(c, d)
	p.press("basics.on")
}

func tourLearn(p *player, look func(string)) {
	p.press("learn")
	look("Learn")
	p.press("suggested")
	walkBasics(p, look)
	p.press("back", "lesson.pointing")
	look("a lesson")
	example := p.practise("practise", coach.Pointing)
	look("a drill")
	p.claim(p.claimWith(example, practice.Needed))
	look("a drill answered wrongly")
	p.press("drill.again")
	p.claim(example.Step.Remove[0])
	look("a drill solved")
	p.press("back", "back")
	p.keys(input.Home)
	look("Learn with progress")
	p.press("back")
}

func TestTheFirstLessonLeadsOnToThePathOrAPuzzle(t *testing.T) {
	p := newPlayer(t)
	p.press("learn")
	p.expectSuggested("How Sudoku works", "learn.next.basics")
	p.press("suggested")
	walkBasics(p, func(string) {})
	p.press("lesson.next")
	p.expect(p.T("lesson.hidden-single.idea"))
	p.press("back")
	p.expectSuggested("Hidden single", "learn.next.new")
	p.press("basics")
	walkBasics(p, func(string) {})
	p.press("basics.play")
	p.until("a puzzle", func() bool { return p.game != nil })
	if p.game.Header.Level != "beginner" {
		t.Errorf("the first puzzle is %s", p.game.Header.Level)
	}
}

func TestAHintLeadsToItsLessonAndBack(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Beginner, 1)
	p.press("hint", "hint", "lesson")
	p.expect(p.T("lesson.hidden-single.spot"), p.T("learn.legend.placed"), p.T("learn.term.names.text"))
	example := p.practise("practise", coach.HiddenSingle)
	p.claim(p.claimWith(example, practice.Refuted))
	p.expect("still has other places", "a wrong one")
	p.keys(input.Enter)
	p.claim(example.Step.Place[0])
	p.expect("Right:")
	p.press("back", "back", "hint")
	if game.Step() != 1 || game.Tally().Hints != 1 {
		t.Errorf("the hint did not wait: %+v", game.Tally())
	}
	p.press("home", "learn")
	p.expect("Practice: 0 of 1", "Games: 0 of 1") // only the first answer counts
}

func TestAMissedTechniqueComesBackAfterARest(t *testing.T) {
	p := newPlayer(t)
	p.press("learn", "lesson.naked-pair")
	p.practise("practise", coach.NakedPair)
	p.press("hint", "hint", "back", "back")
	p.keys(input.Home)
	p.expectSuggested("Naked pair", "learn.next.missed-drill")
	p.claim(p.practise("suggested", coach.NakedPair).Step.Remove[0])
	p.press("drill.done")
	p.expectSuggested("Hidden single", "learn.next.new")
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	p = playerOn(t, p.disk)
	p.wait(24 * time.Hour)
	p.press("learn")
	p.expectSuggested("Naked pair", "learn.next.again")
}

func TestAReloadKeepsTheDrillAndCountsItOnce(t *testing.T) {
	p := newPlayer(t)
	p.press("learn", "lesson.claiming")
	example := p.practise("practise", coach.Claiming)
	p.press("hint")
	place := p.Place()
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	p = playerOn(t, p.disk)
	p.Return(place, true)
	p.settle()
	p.claim(example.Step.Remove[0])
	p.expect("Right:")
	p.press("back")
	p.expect(p.T("lesson.claiming.idea"))
	p.press("back")
	p.expect("Practice: 0 of 1")
}

func TestADrillSaysWhenItIsNotSaved(t *testing.T) {
	p := newPlayer(t)
	p.press("learn", "lesson.hidden-single")
	example := p.practise("practise", coach.HiddenSingle)
	p.disk.Fail(syscall.ENOSPC)
	p.claim(example.Step.Place[0])
	p.until("the warning", func() bool { return p.says(p.T("learn.unsaved")) })
	p.disk.Fail(nil)
	p.until("the warning to go", func() bool { return !p.says(p.T("learn.unsaved")) })
}

func TestBackReturnsToThePlaceOnThePath(t *testing.T) {
	p := newPlayer(t)
	p.openLesson(coach.ALSXZ)
	p.press("back")
	if !p.has("lesson.als-xz") {
		t.Error("the path has scrolled back to its top")
	}
}

func TestAChainIsFollowedLinkByLink(t *testing.T) {
	p := newPlayer(t)
	p.openLesson(coach.XYChain)
	p.press("example.links")
	p.expect("1 of ", "Suppose that r")
	p.press("link.onward")
	p.expect("2 of ", "(its other candidate).")
	for p.has("link.onward") {
		if p.says("Remove") {
			t.Fatalf("the conclusion comes early: %s", p.text())
		}
		p.press("link.onward")
	}
	p.expect("Remove", p.T("learn.legend.removed"))
}

func TestReviewShowsTheMomentsAndGoesBackToOne(t *testing.T) {
	p := newPlayer(t)
	game := p.startSudoku(sudoku.Easy, 1)
	first := emptyCells(game)[0]
	p.enter(first, game.Solution[first])
	p.wait(95 * time.Second)
	c, d := slip(game, false)
	p.enter(c, d)
	p.keys("u")
	for _, c := range emptyCells(game) {
		p.enter(c, game.Solution[c])
	}
	p.settle()
	result := *game.Result()
	p.press("ending.review")
	p.expect("Hidden single ×", "Slip: "+d.String()+" in "+c.String(), "Step 1 · 1:35 without a move", "Simplest step: Hidden single")
	p.press("moment.0.show")
	p.expect("If " + c.String() + " were " + d.String())
	p.press("moment.onward", "lesson")
	p.expect(p.T("lesson.hidden-single.idea"))
	p.press("back", "moment.retry")
	p.expectStep(1)
	p.wait(time.Second)
	p.enter(c, game.Solution[c])
	p.expectStep(2)
	if *game.Result() != result {
		t.Errorf("trying again changed the result to %+v", game.Result())
	}
}

// Every lesson and its drill, solved, must fit the smallest phone.
func TestEveryLessonAndDrillLooksRight(t *testing.T) {
	p := newPlayer(t)
	p.resize(scene.Point{X: 375, Y: 553})
	p.press("learn", "lesson.hidden-single")
	look := func(name string, technique coach.Technique) {
		for _, language := range slices.Backward(locale.Languages) {
			p.prefs.change(settings.Language.To(string(language)))
			p.redraw()
			for _, s := range p.frame.Scene { // also what is scrolled out of view
				if strings.Contains(s.Text, "⟦") {
					t.Errorf("%s of %v: %s", name, technique, s.Text)
				}
			}
			for _, fault := range p.faults() {
				t.Errorf("%s of %v in %s: %s", name, technique, language, fault)
			}
		}
	}
	for _, technique := range learn.Path() {
		p.expect(wording.In(p.Printer).Technique(technique), p.T("learn.legend"))
		look("the lesson", technique)
		example := p.practise("practise", technique)
		look("the drill", technique)
		p.claim(slices.Concat(example.Step.Place, example.Step.Remove)[0])
		p.expect("Right:")
		look("the solved drill", technique)
		p.press("back", "lesson.next")
	}
}
