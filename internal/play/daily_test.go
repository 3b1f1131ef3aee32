package play

import (
	"fmt"
	"testing"
	"time"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/dealer"
	"mulligan/internal/games/sudoku"
)

// Players share seeds and dates, so these must never change.
func TestSeedsAndDatesAreFrozen(t *testing.T) {
	start := func(h Header, err error) string {
		must(t, err)
		if h.Number != nil {
			return fmt.Sprintf("%s draw %d deal %d", h.Level, h.Draw, *h.Number)
		}
		return h.Level + " " + h.Start
	}
	ctx := t.Context()
	for i, c := range []struct{ got, want string }{
		{start(GeneratePuzzle(ctx, sudoku.Easy, 7)), "easy " + easyGrid},
		{start(GeneratePuzzle(ctx, sudoku.Expert, 7)), "expert " + expertGrid},
		{start(ChooseDeal(ctx, klondike.DrawThree, dealer.Hard, 7)), "hard draw 3 deal 395148416"},
		{start(ChooseDeal(ctx, klondike.DrawOne, dealer.Any, 7)), " draw 1 deal 395148416"},
		{start(Daily(ctx, SudokuKind, "2026-12-25")), "medium ..13..7.8..4.6.52...6.9......74.2..3.........1..8.39......8.3...35.4.2..2.8..14.."},
		{start(Daily(ctx, SudokuKind, "2028-02-29")), "medium 754..6..3.9.5...16..1.9......3.....2...1.8...5.....9......8.7..17...5.6.8..9..451"},
		{start(Daily(ctx, KlondikeKind, "2026-12-25")), "medium draw 1 deal 691550997"},
		{start(Daily(ctx, KlondikeKind, "2028-02-29")), "medium draw 1 deal 312037290"},
	} {
		if c.got != c.want {
			t.Errorf("case %d is %q", i, c.got)
		}
	}
}

func TestADateIsTheLocalOne(t *testing.T) {
	if got := DateOf(time.Date(2026, 3, 1, 0, 30, 0, 0, time.FixedZone("Taipei", 8*3600))); got != "2026-03-01" {
		t.Errorf("got %s", got)
	}
	if _, err := Daily(t.Context(), SudokuKind, "2026-02-30"); err == nil {
		t.Error("February has a 30th")
	}
}

func TestTheDailyGameReturnsToItsLatestAttempt(t *testing.T) {
	s := sit(t)
	daily := func(date Date) Game {
		s.wait(time.Minute)
		game, err := s.OpenDaily(t.Context(), SudokuKind, date)
		must(t, err)
		idOf(game)
		return game
	}
	first := daily("2026-03-01")
	solve(t, first)
	if other, again := daily("2026-03-02"), daily("2026-03-01"); other.Core().Started() || idOf(again) != idOf(first) {
		t.Fatal("the days are mixed up")
	}
	second, err := s.Restart(first)
	must(t, err)
	do(t, second, "fill")
	first.Core().Bookmark(0) // its save is now the one changed last
	if idOf(first); idOf(daily("2026-03-01")) != idOf(second) {
		t.Error("an earlier attempt opened")
	}
}

func TestOpeningTheDailyGameHidesNoDamage(t *testing.T) {
	s := sit(t)
	s.put("bad", damagedAtLine4)
	_, err := s.OpenDaily(t.Context(), KlondikeKind, "2026-03-01")
	if troubles := s.Catalogue(t.Context()).Troubles; err != nil || len(troubles) != 1 {
		t.Errorf("%v; the player is told of %v", err, troubles)
	}
}
