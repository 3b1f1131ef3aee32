package play

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
)

func grid(t *testing.T, text string) sudoku.Grid {
	t.Helper()
	g, err := sudoku.ParseGrid(text)
	must(t, err)
	return g
}

func TestOnlyAPuzzleWithOneSolutionStarts(t *testing.T) {
	for text, want := range map[string]error{
		"9" + easyGrid[1:]: ClashingGivens, "1" + easyGrid[1:]: NoSolution, strings.Repeat(".", 36) + easyGrid[36:]: SeveralSolutions, easyGrid: nil,
	} {
		_, err := GivenPuzzle(t.Context(), sudoku.NewPosition(grid(t, text)), "")
		if _, notStarted := sit(t).Start(Header{Game: SudokuKind, Start: text}); !errors.Is(err, want) || !errors.Is(notStarted, want) {
			t.Errorf("%s: got %v and %v, want %v", text, err, notStarted, want)
		}
	}
}

func TestABroughtPuzzleIsGradedAndKeepsItsProgress(t *testing.T) {
	start := sudoku.InProgress(grid(t, expertGrid), sudoku.Grid{0: 1}, sudoku.Notes{4: 0b1001})
	header, err := GivenPuzzle(t.Context(), start, "Mine")
	must(t, err)
	s := sit(t)
	g := s.reopened(s.start(header)).(*Sudoku)
	if _, err := g.Rescue(); *g.Position() != start || g.Header.Level != "expert" || g.Header.Title != "Mine" || !errors.Is(err, WrongFromStart) {
		t.Errorf("%+v, %v:\n%s", g.Header, err, describe(g))
	}
}

func TestRescueGoesBackToTheLastStepWithNoWrongDigit(t *testing.T) {
	game := sit(t).start(easyPuzzle, "r1c1=1", "r1c1=6", "r1c2~7", "r1c2=1", "r1c3=7", "r1c2=3")
	if rescued, err := game.Rescue(); err != nil || rescued != (Rescued{3, 4, true}) || !game.Core().Tree().CanRedo() {
		t.Errorf("got %+v, %v", rescued, err)
	}
	if _, err := game.Rescue(); !errors.Is(err, NoWrongDigit) {
		t.Errorf("got %v", err)
	}
}

func TestAHintFirstPointsAtTheOldestWrongDigit(t *testing.T) {
	g := sit(t).start(easyPuzzle, "r1c1=1", "r9c9=6", "r1c2=8", "r1c1=3").(*Sudoku)
	for _, want := range []string{"r9c9=0", "r1c2=0", "r1c1=0"} {
		lesson := g.Teach()(t.Context())
		if _, deduced := lesson.Next(); deduced || lesson.Move.String() != want {
			t.Fatalf("got %+v, want %s", lesson, want)
		}
		do(t, g, want)
	}
}

func TestLessonsAlwaysFinishWhateverTheNotesSay(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	scribble := func(g *Sudoku) {
		for range 20 {
			_ = g.Play(sudoku.Move{Verb: sudoku.Toggle, Cell: sudoku.Cell(r.IntN(81)), Digit: sudoku.Digit(1 + r.IntN(9))}) // filled cells refuse
		}
	}
	fill := func(g *Sudoku) { _ = g.Do("fill") } // refused if it changes nothing
	none := func(*Sudoku) {}
	for name, c := range map[string]struct{ first, always func(*Sudoku) }{
		"no notes": {none, none}, "all notes": {fill, none}, "a few wrong notes": {scribble, none},
		"notes spoilt at every turn": {fill, scribble}, "notes refilled at every turn": {none, fill},
	} {
		t.Run(name, func(t *testing.T) {
			g := sit(t).start(Header{Game: SudokuKind, Start: expertGrid}).(*Sudoku)
			c.first(g)
			for hints := 0; !g.Won(); hints++ {
				if hints > 300 {
					t.Fatal("the hints go round in circles")
				}
				c.always(g)
				applyHint(t, g)
			}
			if err := g.Teach()(t.Context()).Err; !errors.Is(err, AlreadyWon) || g.Tally().Mistakes != 0 {
				t.Errorf("at the end: %v, %+v", err, g.Tally())
			}
		})
	}
}

// applyHint does what the window does, and checks that the deduction keeps to the solution.
func applyHint(t *testing.T, g *Sudoku) {
	t.Helper()
	lesson := g.Teach()(t.Context())
	d, ok := lesson.Next()
	if !ok || lesson.Move.Digit != g.Solution[lesson.Move.Cell] {
		t.Fatalf("got %+v", lesson)
	}
	for c, left := range d.Move.Notes() {
		if left != 0 && !left.Has(g.Solution[c]) {
			t.Fatalf("%v removes the solution", d.Move)
		}
	}
	g.NoteHint()
	must(t, g.Play(d.Move))
}

func TestMissingNotesAreNotTakenForDeductions(t *testing.T) {
	s := sit(t)
	plain, noted := s.start(Header{Game: SudokuKind, Start: expertGrid}).(*Sudoku), s.start(Header{Game: SudokuKind, Start: expertGrid}).(*Sudoku)
	var guesses sudoku.Notes
	for c := range sudoku.Cells {
		guesses[c] = noted.Position().Grid().Candidates()[c] & (noted.Solution[c].Set() | 1)
	}
	must(t, noted.Play(sudoku.Annotation(guesses)))
	for !plain.Won() {
		want, got := plain.Teach()(t.Context()), noted.Teach()(t.Context())
		if got.Move != want.Move || len(got.Deductions) != len(want.Deductions) {
			t.Fatalf("with notes it gives %v in %d steps, without %v in %d", got.Move, len(got.Deductions), want.Move, len(want.Deductions))
		}
		must(t, errors.Join(plain.Play(want.Move), noted.Play(got.Move)))
	}
}
