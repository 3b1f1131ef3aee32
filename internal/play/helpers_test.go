package play

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/store"
	"mulligan/internal/store/storetest"
	"mulligan/internal/timeline"
)

// The easy puzzle's solution begins 638 921 547, and its first row is ... 92. ...
const (
	easyGrid   = "...92....9.5.4.28..4.5.6.3.8....5..2..1...4..5..8....9.5.4.8.9..76.5.8.4....13..."
	expertGrid = ".518.3.2.2....9.....4...5...6..843...4.....7...576..4...9...8.....1....2.2.4.796."
)

var (
	easyPuzzle   = Header{Game: SudokuKind, Start: easyGrid}
	winnableDeal = NumberedDeal(2, klondike.DrawOne)
	hopelessDeal = NumberedDeal(1, klondike.DrawOne)
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sitting is one run of the program, with a clock that moves only when told to.
type sitting struct {
	*Library
	t   testing.TB
	now time.Time
}

func sitAt(t testing.TB, backend store.Backend) *sitting {
	s := &sitting{NewLibrary(backend, func() {}), t, time.Date(2026, 3, 1, 9, 0, 0, 0, time.UTC)}
	s.Now = func() time.Time { return s.now }
	t.Cleanup(func() { _ = s.Store.Close() }) // some tests end with a backend that fails
	return s
}

func sit(t testing.TB) *sitting { return sitAt(t, &storetest.Memory{}) }

// later is the next run of the program.
func (s *sitting) later() *sitting { return sitAt(s.t, s.Store.Backend()) }

func (s *sitting) wait(d time.Duration) { s.now = s.now.Add(d) }

// start begins a game a minute from now, with the player at the board, and makes some moves.
func (s *sitting) start(header Header, moves ...string) Game {
	s.t.Helper()
	s.wait(time.Minute)
	game, err := s.Start(header)
	must(s.t, err)
	s.t.Cleanup(game.Close)
	game.Core().Attend(true)
	do(s.t, game, moves...)
	return game
}

func (s *sitting) open(id store.ID) Game {
	s.t.Helper()
	game, err := s.Open(context.Background(), id)
	must(s.t, err)
	return game
}

// reopened is the game as the next run finds it if this one is killed.
func (s *sitting) reopened(game Game) Game {
	s.t.Helper()
	return s.later().open(idOf(game))
}

// put stores a save that another run might have left.
func (s *sitting) put(id store.ID, data []byte) {
	must(s.t, s.Store.Backend().Replace(id.File(), data))
}

func (s *sitting) file(name string) string {
	data, _ := s.Store.Backend().Read(name) // a missing file is an empty one
	return string(data)
}

// idOf first gives the journal its chance to write.
func idOf(game Game) store.ID {
	_ = game.Core().Journal().Flush() // some tests expect a failure
	return game.Core().Journal().ID()
}

func do(t testing.TB, game Game, moves ...string) {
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
	idOf(game)
}

func solve(t testing.TB, game Game) {
	t.Helper()
	g := game.(*Sudoku)
	for c := range sudoku.Cells {
		if g.Position().Digit(c) != g.Solution[c] {
			must(t, g.Play(sudoku.Move{Verb: sudoku.Enter, Cell: c, Digit: g.Solution[c]}))
		}
	}
	idOf(game)
}

// describe spells out all that a save must bring back.
func describe(game Game) string {
	s := game.Core()
	var text strings.Builder
	tally := s.Tally()
	fmt.Fprintf(&text, "at node %d after %v: %d undos, %d hints, %d mistakes; finished %v\nline %v\n",
		s.Here(), tally.Time, tally.Undos, tally.Hints, tally.Mistakes, s.finished(), s.tree.Line())
	if s.firstWin != nil {
		fmt.Fprintf(&text, "first won at step %d after %v\n", s.firstWin.Steps, s.firstWin.Time)
	}
	for n := timeline.Root + 1; int(n) < s.tree.Len(); n++ {
		fmt.Fprintf(&text, "node %d from %d: %s", n, s.tree.Parent(n), game.Notation(n))
		for i, name := range []string{"winning", "clash", "wrong", "fatal", "hinted", "bookmarked"} {
			if s.Marks(n).Has(1 << i) {
				text.WriteString(", " + name)
			}
		}
		text.WriteString("\n")
	}
	switch g := game.(type) {
	case *Sudoku:
		fmt.Fprintln(&text, g.Position().Grid(), sudoku.Annotation(g.Position().AllNotes()))
	case *Klondike:
		p := g.Position()
		fmt.Fprintf(&text, "%v %v %v %d %d\n", g.Sketch().Columns, p.Talon.Waste(), p.Talon.Stock(), p.Founded(), p.Score)
	}
	return text.String()
}

func expectSame(t testing.TB, got, want Game) {
	t.Helper()
	if describe(got) != describe(want) {
		t.Fatalf("got\n%swant\n%s", describe(got), describe(want))
	}
}

// randomMove tries a move, which the rules may refuse.
func randomMove(r *rand.Rand, game Game) error {
	if g, ok := game.(*Klondike); ok {
		legal := g.Position().Legal()
		return g.Play(g.Position().WithAutoPlay(legal[r.IntN(len(legal))]))
	}
	cell, digit := sudoku.Cell(r.IntN(int(sudoku.Cells))), 1+r.IntN(9)
	forms := []string{"%v=%d", "%v=%d", "%v~%d", "%v~%d", "%[1]v=0", "notes %v:5%d"}
	if r.IntN(30) == 0 {
		return game.Do("fill")
	}
	return game.Do(fmt.Sprintf(forms[r.IntN(len(forms))], cell, digit))
}

// randomAction tries anything that a player can do.
func randomAction(r *rand.Rand, game Game) error {
	s := game.Core()
	switch node := timeline.Node(r.IntN(s.tree.Len())); r.IntN(14) {
	case 0, 1:
		return s.Undo()
	case 2:
		return s.Redo()
	case 3:
		return s.Jump(node)
	case 4:
		s.Bookmark(node)
	case 5:
		s.NoteHint()
	default:
		return randomMove(r, game)
	}
	return nil
}

func forBothGames(t *testing.T, test func(*testing.T, Header)) {
	for _, header := range []Header{easyPuzzle, NumberedDeal(2, klondike.DrawThree)} {
		t.Run(string(header.Game), func(t *testing.T) { test(t, header) })
	}
}
