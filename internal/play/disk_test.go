//go:build !js

package play_test

import (
	"testing"

	"mulligan/internal/store"
)

func TestTwoProgramsOnOneSaveLoseNeitherGame(t *testing.T) {
	s := sitAt(t, store.Disk(t.TempDir()))
	window := s.Begin(easyPuzzle, "r1c1=6")
	terminal := s.Reopened(window)
	do(t, terminal, "r1c2=3")
	if !window.Core().Journal().Overtaken() {
		t.Error("the window cannot tell that it is behind")
	}
	do(t, window, "r1c3=8", "undo")
	do(t, terminal, "r1c7=5")
	expectSame(t, s.Reopened(window), window)
	expectSame(t, s.Reopened(terminal), terminal)
}
