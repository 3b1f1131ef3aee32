package play_test

import (
	"slices"
	"testing"
	"time"

	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
)

func TestVisitsKeepTheTimeOfEveryStayAndSurviveTheSave(t *testing.T) {
	s := sit(t)
	game := s.Begin(easyPuzzle)
	core := game.Core()
	core.SetPresent(true)
	playtest.Do(t, game, "r1c1=6")
	s.Wait(40 * time.Second)
	core.NoteHint()
	playtest.Do(t, game, "r1c2~6")
	s.Wait(2 * time.Second)
	playtest.Must(t, core.Undo())
	want := []play.Visit{
		{}, {Node: 1, Left: 40 * time.Second, Hinted: true},
		{Node: 2, Arrived: 40 * time.Second, Left: 42 * time.Second}, {Node: 1, Arrived: 42 * time.Second, Left: 42 * time.Second},
	}
	for name, g := range map[string]play.Game{"played": game, "reopened": s.Reopened(game)} {
		if got := g.Core().Visits(); !slices.Equal(got, want) {
			t.Errorf("%s: the visits are %v, want %v", name, got, want)
		}
	}
}

func TestVisitsEndWithTheFirstWin(t *testing.T) {
	game := sit(t).Begin(easyPuzzle)
	solve(t, game)
	core := game.Core()
	won := slices.Clone(core.Visits())
	playtest.Must(t, core.Undo())
	core.NoteHint()
	if !slices.Equal(core.Visits(), won) || !core.WonAt(won[len(won)-1].Node) {
		t.Errorf("the visits went on to %v", core.Visits()[len(won)-1:])
	}
}
