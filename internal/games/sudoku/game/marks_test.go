package game

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/play/playtest"
)

// testdata/marks.mulligan has every move of the feature "marks". It must never be edited: every later version has to open it.
func TestASaveWithMarksOpensWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/marks.mulligan")
	playtest.Must(t, err)
	s := playtest.Sit(t, Definition)
	s.Put("marks", data)
	g := s.Opened("marks").(*Game)
	end, restored := g.Position(), g.At(g.Tree().Path()[10])
	got := []any{g.Damage, g.Step(), g.Tree().Branches(), g.Tally().Mistakes, end.Grid().String()[:12], end.Guesses(), end.GuessDepth(2), end.GuessDepth(10),
		byCell(end.Colours), byCell(restored.Corners), restored.Notes(2), restored.Notes(sudoku.CellAt(8, 0)).Len()}
	const want = "[<nil> 17 2 1 63892....915 2 1 2 map[r1c2:2 r1c4:25] map[r1c3:3] 378 0]"
	if fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}

func TestOnlyTheNewMovesMakeASaveNewer(t *testing.T) {
	for move, version := range map[string]string{
		"r1c1~1": "1", "notes r1c1:1 r1c2:3": "1", "r1c1^1": "2", "r1c1@1": "2", "r1c1,r1c2~1": "2", "guess": "2", "restore r1c1:1": "2",
	} {
		g := playtest.Sit(t, Definition).Begin(easyPuzzle, move)
		if first, _, _ := strings.Cut(string(g.Core().Journal().Bytes()), "\n"); first != "mulligan-save "+version {
			t.Errorf("after %s the save starts %q", move, first)
		}
	}
}
