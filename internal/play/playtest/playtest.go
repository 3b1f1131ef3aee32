// Package playtest sits a test down at a library of games.
package playtest

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/store/storetest"
	"mulligan/internal/timeline"
)

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Sitting is one run of the program, with a clock that moves only when told to.
type Sitting struct {
	*play.Library
	t   testing.TB
	now time.Time
}

// SitAt is a run with some games, on a backend.
func SitAt(t testing.TB, backend store.Backend, games ...*play.Definition) *Sitting {
	s := &Sitting{play.NewLibrary(games, backend, func() {}), t, time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)}
	s.Now = func() time.Time { return s.now }
	t.Cleanup(func() { _ = s.Store.Close() }) // some tests end with a backend that fails
	return s
}

// Sit is a new player's run.
func Sit(t testing.TB, games ...*play.Definition) *Sitting {
	return SitAt(t, &storetest.Memory{}, games...)
}

// Later is the next run of the program.
func (s *Sitting) Later() *Sitting { return SitAt(s.t, s.Store.Backend(), s.Definitions...) }

// Wait moves the clock on.
func (s *Sitting) Wait(d time.Duration) { s.now = s.now.Add(d) }

// Begin starts a game a minute from now, with the player at the board, and makes some moves.
func (s *Sitting) Begin(header play.Header, moves ...string) play.Game {
	s.t.Helper()
	s.Wait(time.Minute)
	game, err := s.Start(header)
	Must(s.t, err)
	s.t.Cleanup(game.Close)
	game.Core().SetPresent(true)
	Do(s.t, game, moves...)
	return game
}

// Opened is a saved game.
func (s *Sitting) Opened(id store.ID) play.Game {
	s.t.Helper()
	game, err := s.Open(context.Background(), id)
	Must(s.t, err)
	return game
}

// Reopened is the game as the next run finds it if this one is killed.
func (s *Sitting) Reopened(game play.Game) play.Game {
	s.t.Helper()
	return s.Later().Opened(IDOf(game))
}

// Put stores a save that another run might have left.
func (s *Sitting) Put(id store.ID, data []byte) {
	Must(s.t, s.Store.Backend().Replace(id.File(), data))
}

// File is the text of a file, or "" if there is none.
func (s *Sitting) File(name string) string {
	data, _ := s.Store.Backend().Read(name)
	return string(data)
}

// IDOf names a game's save, once the journal has had its chance to write.
func IDOf(game play.Game) store.ID {
	_ = game.Core().Journal().Flush() // some tests expect a failure
	return game.Core().Journal().ID()
}

// Do plays moves, or `undo`, and saves them.
func Do(t testing.TB, game play.Game, moves ...string) {
	t.Helper()
	for _, move := range moves {
		var err error
		if move == "undo" {
			err = game.Core().Undo()
		} else {
			err = game.Do(move)
		}
		if err != nil {
			t.Fatalf("%s: %v", move, err)
		}
	}
	IDOf(game)
}

// Describe spells out the history that a save must bring back.
func Describe(game play.Game) string {
	s := game.Core()
	var text strings.Builder
	tally := s.Tally()
	fmt.Fprintf(&text, "at node %d after %v: %d undos, %d hints, %d mistakes; finished %v\nline %v\n",
		s.Here(), tally.Time, tally.Undos, tally.Hints, tally.Mistakes, s.Finished(), s.Tree().Line())
	if result := s.Result(); result != nil {
		fmt.Fprintf(&text, "first won at step %d after %v\n", result.Steps, result.Time)
	}
	for n := timeline.Root + 1; int(n) < s.Tree().Len(); n++ {
		fmt.Fprintf(&text, "node %d from %d: %s", n, s.Tree().Parent(n), game.Notation(n))
		names := []string{"winning", "clash", "wrong", "fatal", "hinted", "bookmarked"}
		for i, mark := range []play.Mark{play.Winning, play.Clash, play.Wrong, play.Blamed, play.Hinted, play.Bookmarked} {
			if s.Marks(n).Has(mark) {
				text.WriteString(", " + names[i])
			}
		}
		text.WriteString("\n")
	}
	return text.String()
}

// ExpectSame ends the test unless two games have the same history and position.
func ExpectSame(t testing.TB, got, want play.Game) {
	t.Helper()
	if Describe(got) != Describe(want) || got.Sketch() != want.Sketch() {
		t.Fatalf("got\n%s%s\nwant\n%s%s", Describe(got), got.Sketch(), Describe(want), want.Sketch())
	}
}
