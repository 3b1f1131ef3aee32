package learnview_test

import (
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/course"
	"mulligan/internal/games/sudoku/practice"
	"mulligan/internal/games/sudoku/sudokutest"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/ui/apptest"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// practise presses the button that opens a drill, and returns the drill's first position. The clock is its seed.
func practise(p *apptest.Player, t coach.Technique) course.Example {
	p.Helper()
	p.Wait(time.Second)
	example, err := course.NewExample(p.Context(), course.Order{Technique: t, Seed: uint64(p.Library.Now().UnixMilli())})
	if err != nil {
		p.Fatal(err)
	}
	p.Tap(p.Control("practise").Visible.Centre())
	p.Settle()
	return example
}

// openLesson goes from the home screen down the path to a lesson.
func openLesson(p *apptest.Player, t coach.Technique) {
	p.Helper()
	p.Press("learn", "learn.rare", "lesson."+t.String())
}

// claim answers a drill, and waits for the verdict.
func claim(p *apptest.Player, c coach.Candidate) {
	p.Helper()
	p.Wait(time.Second)
	sudokutest.Enter(p, c.Cell, c.Digit)
	p.Until("the verdict", func() bool { return !p.Has("drill.skip") })
}

// claimWith finds a claim of the kind that a drill asks for, with some outcome.
func claimWith(p *apptest.Player, e course.Example, want practice.Outcome) coach.Candidate {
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

func expectToday(p *apptest.Player, names ...string) {
	p.Helper()
	if got, want := p.Control("today").Label, p.T("learn.today")+". "+locale.Details(names...); got != want {
		p.Fatalf("Learn offers %q, want %q", got, want)
	}
}

// walkNotes goes through the lesson on notes, as far as its last screen.
func walkNotes(p *apptest.Player, look func(string)) {
	look("why notes")
	p.Press("basics.on")
	sudokutest.Enter(p, sudoku.CellAt(1, 0), 2)
	look("one note of two")
	claimBasic(p, sudoku.CellAt(1, 2), 2)
	look("a note cleared")
	claimBasic(p, sudoku.CellAt(1, 2), 2)
	look("full notes")
}

// walkBasics goes through the first lesson, as far as its last screen.
func walkBasics(p *apptest.Player, look func(string)) {
	for range 3 {
		look("a rule of the first lesson")
		p.Press("basics.on")
	}
	look("the first digit")
	sudokutest.Enter(p, sudoku.CellAt(3, 0), 1)
	p.Expect(p.T("learn.basics.last.short"))
	look("a slip in the first lesson")
	claimBasic(p, sudoku.CellAt(3, 0), 8)
	look("what a cell sees")
	p.Press("basics.on")
	look("scanning")
	claimBasic(p, sudoku.CellAt(2, 1), 6)
	look("scanning alone")
	p.Press("hint")
	look("a single explained")
	p.Press("basics.on")
	look("the end of the first lesson")
}

func claimBasic(p *apptest.Player, c sudoku.Cell, d sudoku.Digit) {
	sudokutest.Enter(p, c, d)
	p.Press("basics.on")
}

func tourLearn(p *apptest.Player, look func(string)) {
	p.Press("learn")
	look("Learn")
	p.Press("today")
	walkBasics(p, look)
	p.Press("back", "lesson.notes")
	walkNotes(p, look)
	p.Press("lesson.next")
	look("a lesson")
	example := practise(p, coach.Pointing)
	look("a drill")
	claim(p, claimWith(p, example, practice.Needed))
	look("a drill answered wrongly")
	p.Press("drill.again")
	claim(p, example.Step.Remove[0])
	look("a drill solved")
	p.Press("drill.next", "drill.skip", "drill.skip", "drill.skip", "drill.skip")
	p.Expect(p.F("learn.score", locale.Args{"Found": 0, "All": 1}))
	look("a round's summary")
	p.Press("drill.done", "back")
	look("Learn with progress")
	p.Press("back")
}

func TestTheFirstLessonLeadsOnToThePathOrAPuzzle(t *testing.T) {
	p := apptest.New(t, kits)
	p.Press("learn")
	expectToday(p, "How to play", "Hidden single")
	p.Press("today")
	walkBasics(p, func(string) {})
	p.Press("drill.next")
	p.Expect("2 of 5", p.T("lesson.hidden-single.idea"))
	p.Press("back")
	expectToday(p, "Hidden single")
	p.Press("lesson.basics")
	walkBasics(p, func(string) {})
	p.Press("basics.play")
	p.Until("a puzzle", func() bool { return p.Game() != nil })
	if p.Session().Header.Level != "beginner" {
		t.Errorf("the first puzzle is %s", p.Session().Header.Level)
	}
}

func TestAHintLeadsToItsLessonAndBack(t *testing.T) {
	p := apptest.New(t, kits)
	game := sudokutest.Start(p, sudoku.Beginner, 1)
	p.Press("hint", "hint", "lesson")
	p.Expect(p.T("lesson.hidden-single.spot"), p.T("learn.legend.placed"), p.T("learn.term.names.text"))
	example := practise(p, coach.HiddenSingle)
	claim(p, claimWith(p, example, practice.Refuted))
	p.Expect("still has other places", "belongs in one of those")
	p.Keys(input.Enter)
	claim(p, example.Step.Place[0])
	p.Expect("Right:")
	p.Press("back", "back", "hint")
	if game.Step() != 1 || game.Tally().Hints != 1 {
		t.Errorf("the hint did not wait: %+v", game.Tally())
	}
	p.Press("home", "learn")
	p.Expect("Practice: 0 of 1", "Games: 0 of 1") // only the first answer counts
}

func TestAMissedTechniqueComesBackAfterARest(t *testing.T) {
	p := apptest.New(t, kits)
	p.Press("learn", "lesson.naked-pair")
	practise(p, coach.NakedPair)
	p.Press("hint", "hint", "back", "back")
	expectToday(p, "Naked pair", "How to play", "Hidden single")
	p.Press("lesson.naked-pair")
	claim(p, practise(p, coach.NakedPair).Step.Remove[0])
	p.Press("back", "back")
	expectToday(p, "How to play", "Hidden single")
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	p = apptest.On(t, kits, p.Disk)
	p.Wait(24 * time.Hour)
	p.Press("learn")
	expectToday(p, "Naked pair", "How to play", "Hidden single")
}

func TestTheLearnerMakesTheStepOfALessonWithoutScrolling(t *testing.T) {
	p := apptest.New(t, kits)
	p.Resize(apptest.SmallPhone)
	p.Press("learn", "lesson.pointing")
	example, err := course.NewExample(p.Context(), course.Order{Technique: coach.Pointing})
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range []string{"board", "example.another", "practise"} {
		if c := p.Control(id); c.Visible.H < c.Rect.H-0.01 {
			t.Errorf("%s is out of view", id)
		}
	}
	for _, c := range example.Step.Remove {
		p.Expect("Your turn")
		p.Wait(time.Second)
		p.Tap(sudokutest.Cell(p, c.Cell))
	}
	p.Expect(p.T("learn.example.done"))
}

func TestAReloadInALessonKeepsItsHint(t *testing.T) {
	p := apptest.New(t, kits)
	sudokutest.Start(p, sudoku.Beginner, 1)
	p.Press("hint", "hint")
	hint := p.Text()
	p.Press("lesson")
	p = p.Reload(true)
	p.Expect(p.T("lesson.hidden-single.idea"))
	p.Press("back")
	if p.Text() != hint || p.Session().Tally().Hints != 1 {
		t.Errorf("after %d hints the screen says: %s", p.Session().Tally().Hints, p.Text())
	}
}

func TestAStageEndsInAGameThatLeadsBackToLearn(t *testing.T) {
	p := apptest.New(t, kits)
	p.Press("learn", "final.notes")
	if level := p.Session().Header.Level; level != "tricky" {
		t.Errorf("the puzzle is %s", level)
	}
	p.Press("back")
	if p.Control("final.notes").Visible.Empty() {
		t.Error("Learn has lost its place")
	}
}

func TestAReloadKeepsTheDrillAndCountsItOnce(t *testing.T) {
	p := apptest.New(t, kits)
	p.Press("learn", "lesson.claiming")
	example := practise(p, coach.Claiming)
	p.Press("hint")
	place := p.Place()
	if err := p.Close(); err != nil {
		t.Fatal(err)
	}
	p = apptest.On(t, kits, p.Disk)
	p.Return(place, true)
	p.Settle()
	claim(p, example.Step.Remove[0])
	p.Expect("Right:")
	p.Press("back")
	p.Expect(p.T("lesson.claiming.idea"))
	p.Press("back")
	p.Expect("Practice: 0 of 1")
}

func TestADrillSaysWhenItIsNotSaved(t *testing.T) {
	p := apptest.New(t, kits)
	p.Press("learn", "lesson.hidden-single")
	example := practise(p, coach.HiddenSingle)
	p.Disk.Fail(syscall.ENOSPC)
	claim(p, example.Step.Place[0])
	p.Until("the warning", func() bool { return p.Says(p.T("learn.unsaved")) })
	p.Disk.Fail(nil)
	p.Until("the warning to go", func() bool { return !p.Says(p.T("learn.unsaved")) })
}

func TestBackReturnsToThePlaceOnThePath(t *testing.T) {
	p := apptest.New(t, kits)
	openLesson(p, coach.ALSXZ)
	p.Press("back")
	if p.Control("lesson.als-xz").Visible.Empty() {
		t.Error("the path has scrolled back to its top")
	}
}

func TestAChainIsFollowedLinkByLink(t *testing.T) {
	p := apptest.New(t, kits)
	openLesson(p, coach.XYChain)
	p.Press("example.links")
	p.Expect("1 of ", "Suppose that r")
	p.Press("link.onward")
	p.Expect("2 of ", "(its other candidate).")
	for p.Has("link.onward") {
		if p.Says("Remove") {
			t.Fatalf("the conclusion comes early: %s", p.Text())
		}
		p.Press("link.onward")
	}
	p.Expect("Remove", p.T("learn.legend.removed"))
}

func TestReviewShowsTheMomentsAndGoesBackToOne(t *testing.T) {
	p := apptest.New(t, kits)
	game := sudokutest.Start(p, sudoku.Easy, 1)
	first := sudokutest.EmptyCells(game)[0]
	sudokutest.Enter(p, first, game.Solution[first])
	p.Wait(95 * time.Second)
	c, d := sudokutest.Slip(game, false)
	sudokutest.Enter(p, c, d)
	p.Keys("u")
	for _, c := range sudokutest.EmptyCells(game) {
		sudokutest.Enter(p, c, game.Solution[c])
	}
	p.Settle()
	result := *game.Result()
	p.Press("ending.review")
	p.Expect("Hidden single ×", "Slip: "+d.String()+" in "+c.String(), "Step 1 · 1:35 without a move", "Simplest step: Hidden single")
	p.Press("moment.0.show")
	p.Expect("If " + c.String() + " were " + d.String())
	p.Press("moment.onward", "lesson")
	p.Expect(p.T("lesson.hidden-single.idea"))
	p.Press("back", "moment.retry")
	p.ExpectStep(1)
	p.Wait(time.Second)
	sudokutest.Enter(p, c, game.Solution[c])
	p.ExpectStep(2)
	if *game.Result() != result {
		t.Errorf("trying again changed the result to %+v", game.Result())
	}
}

// Every lesson and its drill, solved, must fit the smallest phone.
func TestEveryLessonAndDrillLooksRight(t *testing.T) {
	p := apptest.New(t, kits)
	p.Resize(scene.Point{X: 375, Y: 553})
	p.Press("learn", "lesson.hidden-single")
	look := func(name string, technique coach.Technique) {
		for _, language := range slices.Backward(locale.Languages) {
			p.Change(settings.Language.To(string(language)))
			p.Redraw()
			for _, s := range p.Drawn.Scene { // also what is scrolled out of view
				if strings.Contains(s.Text, "⟦") {
					t.Errorf("%s of %v: %s", name, technique, s.Text)
				}
			}
			for _, fault := range p.Faults() {
				t.Errorf("%s of %v in %s: %s", name, technique, language, fault)
			}
		}
	}
	for _, technique := range course.Path() {
		p.Expect(wording.In(p.Printer).Technique(technique), p.T("learn.legend"))
		look("the lesson", technique)
		example := practise(p, technique)
		look("the drill", technique)
		claim(p, slices.Concat(example.Step.Place, example.Step.Remove)[0])
		p.Expect("Right:")
		look("the solved drill", technique)
		if p.Press("back", "lesson.next"); p.Has("basics.on") {
			walkNotes(p, func(string) {})
			p.Press("lesson.next")
		}
	}
}

func TestEveryScreenLooksRight(t *testing.T) { apptest.Tour(t, kits, tourLearn) }
