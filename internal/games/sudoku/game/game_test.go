package game

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
)

// The easy puzzle's solution begins 638 921 547, and its first row is ... 92. ...
const (
	easyGrid   = "...92....9.5.4.28..4.5.6.3.8....5..2..1...4..5..8....9.5.4.8.9..76.5.8.4....13..."
	expertGrid = ".518.3.2.2....9.....4...5...6..843...4.....7...576..4...9...8.....1....2.2.4.796."
)

var easyPuzzle = play.Header{Game: Kind, Start: easyGrid}

func grid(t *testing.T, text string) sudoku.Grid {
	t.Helper()
	g, err := sudoku.ParseGrid(text)
	playtest.Must(t, err)
	return g
}

func TestOnlyAPuzzleWithOneSolutionStarts(t *testing.T) {
	for text, want := range map[string]error{
		"9" + easyGrid[1:]: ClashingGivens, "1" + easyGrid[1:]: NoSolution, strings.Repeat(".", 36) + easyGrid[36:]: SeveralSolutions, easyGrid: nil,
	} {
		_, err := admit(t.Context(), Given(sudoku.NewPosition(grid(t, text)), ""))
		if _, notStarted := playtest.Sit(t, Definition).Start(play.Header{Game: Kind, Start: text}); !errors.Is(err, want) || !errors.Is(notStarted, want) {
			t.Errorf("%s: got %v and %v, want %v", text, err, notStarted, want)
		}
	}
}

func TestABroughtPuzzleIsGradedAndKeepsItsProgress(t *testing.T) {
	start := sudoku.InProgress(grid(t, expertGrid), sudoku.Grid{0: 1}, sudoku.Notes{4: 0b1001})
	header, err := admit(t.Context(), Given(start, "Mine"))
	playtest.Must(t, err)
	s := playtest.Sit(t, Definition)
	g := s.Reopened(s.Begin(header)).(*Game)
	if _, err := g.Rescue(); *g.Position() != start || g.Header.Level != "expert" || g.Header.Title != "Mine" || !errors.Is(err, WrongFromStart) {
		t.Errorf("%+v, %v:\n%s", g.Header, err, playtest.Describe(g))
	}
}

func TestRescueGoesBackToTheLastStepWithNoWrongDigit(t *testing.T) {
	game := playtest.Sit(t, Definition).Begin(easyPuzzle, "r1c1=1", "r1c1=6", "r1c2~7", "r1c2=1", "r1c3=7", "r1c2=3")
	if rescued, err := game.Rescue(); err != nil || rescued != (play.Rescued{Steps: 3, Culprit: 4, Proven: true}) || !game.Core().Tree().CanRedo() {
		t.Errorf("got %+v, %v", rescued, err)
	}
	if _, err := game.Rescue(); !errors.Is(err, NoWrongDigit) {
		t.Errorf("got %v", err)
	}
}

func TestAHintFirstPointsAtTheOldestWrongDigit(t *testing.T) {
	g := playtest.Sit(t, Definition).Begin(easyPuzzle, "r1c1=1", "r9c9=6", "r1c2=8", "r1c1=3").(*Game)
	for _, want := range []string{"r9c9=0", "r1c2=0", "r1c1=0"} {
		lesson := g.Teach()(t.Context())
		if _, deduced := lesson.Next(); deduced || lesson.Move.String() != want {
			t.Fatalf("got %+v, want %s", lesson, want)
		}
		playtest.Do(t, g, want)
	}
}

func TestLessonsAlwaysFinishWhateverTheNotesSay(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	scribble := func(g *Game) {
		for range 20 {
			_ = g.Play(sudoku.Move{Verb: sudoku.Toggle, Cell: sudoku.Cell(r.IntN(81)), Digit: sudoku.Digit(1 + r.IntN(9))}) // filled cells refuse
		}
	}
	fill := func(g *Game) { _ = g.Do("fill") } // refused if it changes nothing
	none := func(*Game) {}
	for name, c := range map[string]struct{ first, always func(*Game) }{
		"no notes": {none, none}, "all notes": {fill, none}, "a few wrong notes": {scribble, none},
		"notes spoilt at every turn": {fill, scribble}, "notes refilled at every turn": {none, fill},
	} {
		t.Run(name, func(t *testing.T) {
			g := playtest.Sit(t, Definition).Begin(play.Header{Game: Kind, Start: expertGrid}).(*Game)
			c.first(g)
			for hints := 0; !g.Won(); hints++ {
				if hints > 300 {
					t.Fatal("the hints go round in circles")
				}
				c.always(g)
				applyHint(t, g)
			}
			if err := g.Teach()(t.Context()).Err; !errors.Is(err, play.AlreadyWon) || g.Tally().Mistakes != 0 {
				t.Errorf("at the end: %v, %+v", err, g.Tally())
			}
		})
	}
}

// applyHint does what the window does, and checks that the deduction keeps to the solution.
func applyHint(t *testing.T, g *Game) {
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
	playtest.Must(t, g.Play(d.Move))
}

func TestMissingNotesAreNotTakenForDeductions(t *testing.T) {
	s := playtest.Sit(t, Definition)
	plain, noted := s.Begin(play.Header{Game: Kind, Start: expertGrid}).(*Game), s.Begin(play.Header{Game: Kind, Start: expertGrid}).(*Game)
	var guesses sudoku.Notes
	for c := range sudoku.Cells {
		guesses[c] = noted.Position().Grid().Candidates()[c] & (noted.Solution[c].Set() | 1)
	}
	playtest.Must(t, noted.Play(sudoku.Annotation(guesses)))
	for !plain.Won() {
		want, got := plain.Teach()(t.Context()), noted.Teach()(t.Context())
		if got.Move != want.Move || len(got.Deductions) != len(want.Deductions) {
			t.Fatalf("with notes it gives %v in %d steps, without %v in %d", got.Move, len(got.Deductions), want.Move, len(want.Deductions))
		}
		playtest.Must(t, errors.Join(plain.Play(want.Move), noted.Play(got.Move)))
	}
}
