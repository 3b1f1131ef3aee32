package app

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	_ "mulligan/internal/games/sudoku/booklet" // it makes the PDF
	sudokugame "mulligan/internal/games/sudoku/game"
)

func TestEachLevelHasADailyThatShowsHowFarItHasCome(t *testing.T) {
	p := newPlayer(t)
	p.press("daily", "daily.sudoku.hard")
	hard := p.game.game.(*sudokugame.Game)
	c := emptyCells(hard)[0]
	p.enter(c, hard.Solution[c])
	p.press("home", "daily", "daily.sudoku.easy")
	p.solve(p.game.game.(*sudokugame.Game))
	p.press("home", "daily")
	for id, want := range map[string]string{
		"daily.sudoku.easy": "Easy · Done", "daily.sudoku": "Medium · Play", "daily.sudoku.hard": "Hard · Continue", "daily.klondike.3": "Draw 3 · Play",
	} {
		if got := p.control(id).Label; !strings.Contains(got, want) {
			t.Errorf("%s says %q, want %q", id, got, want)
		}
	}
	p.press("daily.sudoku.hard")
	if p.expectStep(1); p.game.Header.Start != p.puzzle(sudoku.Hard, 20260314).Start {
		t.Error("the hard daily is not the date's seed")
	}
}

func TestTheDailyScreenTurnsOverAtMidnight(t *testing.T) {
	p := newPlayer(t)
	p.wait(17 * 24 * time.Hour) // to the last of March
	p.press("daily")
	if p.frame.Wait > 15*time.Hour {
		t.Errorf("it sleeps for %v", p.frame.Wait)
	}
	p.wait(15 * time.Hour)
	if p.press("daily.sudoku"); p.game.Header.Daily != "2026-04-01" {
		t.Errorf("the daily of %s was opened", p.game.Header.Daily)
	}
}

func TestPrintingFromTheWindow(t *testing.T) {
	p := newPlayer(t)
	p.startSudoku(sudoku.Easy, 1)
	p.resize(smallPhone)
	p.press("menu", "print")
	for _, c := range []struct {
		presses []string
		pages   int
	}{{nil, 1}, {[]string{"print.what.booklet", "print.count.4", "print.per-page.2", "print.solutions"}, 3}} {
		p.press(append(c.presses, "print.save")...)
		if pages := bytes.Count(p.platform.exported, []byte("/Type /Page\n")); pages != c.pages || len(p.faults()) > 0 {
			t.Errorf("%v: %d pages, and %v", c.presses, pages, p.faults())
		}
		p.expect(".pdf")
		p.wait(time.Minute)
	}
}

func TestABookmarkLeavesTheTimelineClosed(t *testing.T) {
	p := newPlayer(t)
	p.startSudoku(sudoku.Easy, 1)
	p.keys("f", "b")
	if p.expect("Step 1 is bookmarked."); p.has("timeline.strip") {
		t.Error("the timeline opened")
	}
}
