package app_test

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	_ "mulligan/internal/games/sudoku/booklet" // it makes the PDF
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/sudokutest"
	"mulligan/internal/ui/apptest"
)

func TestEachLevelHasADailyThatShowsHowFarItHasCome(t *testing.T) {
	p := apptest.New(t, kits)
	p.Press("daily", "daily.sudoku.hard")
	hard := p.Game().(*sudokugame.Game)
	c := sudokutest.EmptyCells(hard)[0]
	sudokutest.Enter(p, c, hard.Solution[c])
	p.Press("back", "daily.sudoku.easy")
	sudokutest.Solve(p, p.Game().(*sudokugame.Game))
	p.Until("the streak", func() bool { return p.Says("Streak: 1 day · Next daily in 15 hours") })
	p.Press("ending.new")
	for id, want := range map[string]string{
		"daily.sudoku.easy": "Easy · Done", "daily.sudoku": "Medium · Play", "daily.sudoku.hard": "Hard · Continue", "daily.klondike.3": "Draw 3 · Play",
	} {
		if got := p.Control(id).Label; !strings.Contains(got, want) {
			t.Errorf("%s says %q, want %q", id, got, want)
		}
	}
	p.Press("daily.sudoku.hard")
	if p.ExpectStep(1); p.Session().Header.Start != sudokutest.Puzzle(p, sudoku.Hard, 20260314).Start {
		t.Error("the hard daily is not the date's seed")
	}
}

func TestTheDailyScreenTurnsOverAtMidnight(t *testing.T) {
	p := apptest.New(t, kits)
	p.Wait(17 * 24 * time.Hour) // to the last of March
	p.Press("daily")
	if p.Drawn.Wait > 15*time.Hour {
		t.Errorf("it sleeps for %v", p.Drawn.Wait)
	}
	p.Wait(15 * time.Hour)
	if p.Press("daily.sudoku"); p.Session().Header.Daily != "2026-04-01" {
		t.Errorf("the daily of %s was opened", p.Session().Header.Daily)
	}
}

func TestPrintingFromTheWindow(t *testing.T) {
	p := apptest.New(t, kits)
	sudokutest.Start(p, sudoku.Easy, 1)
	p.Resize(apptest.SmallPhone)
	p.Press("menu", "print")
	for _, c := range []struct {
		presses []string
		pages   int
	}{{nil, 1}, {[]string{"print.what.booklet", "print.count.4", "print.per-page.2", "print.solutions"}, 3}} {
		p.Press(append(c.presses, "print.save")...)
		if pages := bytes.Count(p.Browser.Exported, []byte("/Type /Page\n")); pages != c.pages || len(p.Faults()) > 0 {
			t.Errorf("%v: %d pages, and %v", c.presses, pages, p.Faults())
		}
		p.Expect(".pdf")
		p.Wait(time.Minute)
	}
}

func TestABookmarkLeavesTheTimelineClosed(t *testing.T) {
	p := apptest.New(t, kits)
	sudokutest.Start(p, sudoku.Easy, 1)
	p.Keys("f", "b")
	if p.Expect("Step 1 is bookmarked."); p.Has("timeline.strip") {
		t.Error("the timeline opened")
	}
}
