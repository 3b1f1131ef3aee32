package play

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/timeline"
)

func TestEveryActionSurvivesAKill(t *testing.T) {
	forBothGames(t, func(t *testing.T, header Header) {
		r, s := rand.New(rand.NewPCG(1, 1)), sit(t)
		game := s.start(header)
		for range 30 {
			for range r.IntN(20) {
				_ = randomAction(r, game) // a refusal is part of the test
			}
			expectSame(t, s.reopened(game), game)
			s = s.later()
			game = s.open(idOf(game))
		}
		for game.Core().Undo() == nil {
			continue
		}
		if got, want := game.Sketch(), s.start(header).Sketch(); !reflect.DeepEqual(got, want) || game.Core().Tree().Len() < 50 {
			t.Errorf("undoing %d steps gives %v, want %v", game.Core().Tree().Len(), got, want)
		}
	})
}

func TestWhatIsRefusedLeavesNoTrace(t *testing.T) {
	game := sit(t).start(easyPuzzle, "r1c1=6")
	s := game.Core()
	before, size := describe(game), len(s.Journal().Bytes())
	for i, c := range []struct{ got, want error }{
		{s.Redo(), NothingToRedo}, {s.Goto(2), NoSuchStep}, {s.Goto(-1), NoSuchStep}, {s.Goto(1), AlreadyThere},
		{s.Switch(1), NoSuchBranch}, {s.Switch(-1), NoSuchBranch}, {s.Switch(0), AlreadyThere},
		{game.Do("draw"), UnknownActionError{"draw"}},
		{game.Do("r1c1=6"), sudoku.Refusal{Reason: sudoku.SameDigit, Digit: 6}},
		{sit(t).start(easyPuzzle).Core().Undo(), NothingToUndo},
		{sit(t).start(winnableDeal).(*Klondike).Finish(), CannotFinish},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d: got %v, want %v", i, c.got, c.want)
		}
	}
	if describe(game) != before || len(s.Journal().Bytes()) != size {
		t.Errorf("the game became\n%s", describe(game))
	}
}

func TestUndoRestoresWhateverIsPlayedAfterIt(t *testing.T) {
	g := sit(t).start(easyPuzzle, "r1c2~6", "r1c3~6", "r1c1=9").(*Sudoku)
	before := *g.Position()
	do(t, g, "r1c1=6", "undo", "r1c1=0", "undo", "fill", "undo")
	if *g.Position() != before || g.Position().Conflicts().Len() != 1 || g.Tree().Branches() != 3 {
		t.Errorf("got\n%s", describe(g))
	}
	k := sit(t).start(NumberedDeal(11, 1), "draw").(*Klondike)
	table := *k.Position()
	do(t, k, "AD>F", "undo", "draw", "undo")
	if *k.Position() != table {
		t.Errorf("got\n%s", describe(k))
	}
}

func TestTheClock(t *testing.T) {
	s := sit(t)
	game := s.start(easyPuzzle)
	core := game.Core()
	for _, c := range []struct {
		name    string
		act     func()
		seconds time.Duration // shown a second after the action
	}{
		{"waits for the first move", func() {}, 0},
		{"starts with it", func() { do(t, game, "r1c1=6") }, 1},
		{"is not touched by undo", func() { do(t, game, "undo") }, 2},
		{"stops on a pause", func() { core.Attend(false) }, 2},
		{"goes on after it", func() { core.Attend(true) }, 3},
		{"is frozen by the win", func() { solve(t, game) }, 3},
		{"stays so with the player at the board", func() { core.Attend(true) }, 3},
		{"runs if the win is undone", func() { do(t, game, "undo") }, 4},
		{"stops on leaving", game.Close, 4},
	} {
		c.act()
		if s.wait(time.Second); core.Elapsed() != c.seconds*time.Second {
			t.Fatalf("the clock %s: it shows %v", c.name, core.Elapsed())
		}
	}
	expectSame(t, s.reopened(game), game)
}

func TestAKillLosesLittleThinkingTime(t *testing.T) {
	s := sit(t)
	game := s.start(winnableDeal, "draw")
	for range 100 {
		s.wait(time.Second)
		game.Core().Attend(true)
	}
	if got := s.reopened(game).Core().Elapsed(); got <= 100*time.Second-clockInterval {
		t.Errorf("%v of 100 s are left", got)
	}
}

func TestMarksAndTally(t *testing.T) {
	game := sit(t).start(easyPuzzle, "r1c1=9", "r1c1=1", "undo", "r1c1=1")
	s := game.Core()
	s.NoteHint()
	s.NoteHint()
	do(t, game, "r1c1=6", "r1c2~1")
	s.Bookmark(s.Here())
	must(t, errors.Join(s.Goto(1), s.Goto(4)))
	for n, want := range []Mark{0, Clash | Wrong, Wrong, Hinted, Bookmarked} {
		if got := s.Marks(timeline.Node(n)); got != want {
			t.Errorf("step %d has marks %b, want %b", n, got, want)
		}
	}
	if got := s.Tally(); got != (Tally{Steps: 4, Undos: 2, Hints: 1, Mistakes: 2}) {
		t.Errorf("got %+v", got)
	}
}

func TestTheFirstWinIsTheOneThatCounts(t *testing.T) {
	s := sit(t)
	game := s.start(easyPuzzle, "r1c1=6")
	s.wait(time.Minute)
	solve(t, game)
	do(t, game, "undo")
	s.wait(time.Minute)
	solve(t, game)
	if got := Summarise(s.reopened(game)).FirstWin; got == nil || *got != (Tally{Time: time.Minute, Steps: 51}) {
		t.Errorf("got %+v", got)
	}
}
