package course

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/learn"
	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
	"mulligan/internal/study"
)

func begin(t testing.TB, s *playtest.Sitting, level sudoku.Level, seed uint64) *game.Game {
	header, err := game.Definition.Generate(t.Context(), play.Order{Choice: play.Choice{Level: level.String()}, Seed: seed})
	playtest.Must(t, err)
	return s.Begin(header).(*game.Game)
}

// advance plays the coach's steps up to one above a level, which it returns, or to the win.
func advance(t testing.TB, g *game.Game, level sudoku.Level) (next coach.Step) {
	for !g.Won() {
		deductions, err := g.Work().Deductions(t.Context())
		playtest.Must(t, err)
		if deductions[0].Step.Technique.Level() > level {
			return deductions[0].Step
		}
		playtest.Must(t, g.Play(deductions[0].Move))
	}
	return next
}

// open is an empty cell with a choice, its true digit, and another candidate.
func open(g *game.Game) (c sudoku.Cell, right, wrong sudoku.Digit) {
	candidates := g.Position().Candidates()
	c = sudoku.Cell(slices.IndexFunc(candidates[:], func(s sudoku.DigitSet) bool { return s.Len() > 1 }))
	return c, g.Solution[c], (candidates[c] &^ g.Solution[c].Set()).First()
}

func TestMoments(t *testing.T) {
	s := playtest.Sit(t, game.Definition)
	g := begin(t, s, sudoku.Easy, 1)
	c, right, wrong := open(g)
	do := func(wait time.Duration, format string, digit sudoku.Digit) {
		s.Wait(wait * time.Second)
		playtest.Do(t, g, fmt.Sprintf(format, c, digit))
	}
	undo := func(wait time.Duration) {
		s.Wait(wait * time.Second)
		playtest.Must(t, g.Undo())
	}
	playtest.Do(t, g, "fill")
	do(25, "%v=%v", wrong) // the fourth longest stay, so only a slip
	undo(5)
	do(60, "%v=%v", wrong) // the same step again is no new slip
	undo(5)
	do(1, "%v~%v", right)
	undo(90)
	g.NoteHint()
	do(30, "%v~%v", wrong) // a sound elimination
	playtest.Do(t, g, "guess")
	do(1, "%v=%v", wrong) // a trial

	var got []string
	for _, m := range Moments(s.Reopened(g).(*game.Game)) {
		got = append(got, fmt.Sprint(m.Node, m.Length(), m.Stalled, m.Hinted, m.Slip.Digit, m.Slip.Crossed))
	}
	want := []string{
		fmt.Sprint("1 25s false false ", wrong, false), "1 1m0s true false . false", fmt.Sprint("1 1s false false ", right, true),
		"3 1m30s true false . false", "1 30s true true . false",
	}
	if !slices.Equal(got, want) {
		t.Errorf("the moments are\n%q, want\n%q", got, want)
	}
}

func TestWhatAGameSaysOfItsHardestTechnique(t *testing.T) {
	for name, c := range map[string]struct {
		atIt func(*game.Game)
		want learn.Score
	}{
		"found alone": {func(*game.Game) {}, learn.Score{Found: 1, All: 1}},
		"hinted":      {func(g *game.Game) { g.NoteHint() }, learn.Score{Found: 0, All: 1}},
		"guessed":     {func(g *game.Game) { playtest.Do(t, g, "guess") }, learn.Score{}},
		"slipped": {func(g *game.Game) {
			c, _, wrong := open(g)
			playtest.Do(t, g, fmt.Sprintf("%v=%v", c, wrong))
			playtest.Must(t, g.Undo())
		}, learn.Score{Found: 0, All: 1}},
	} {
		s := playtest.Sit(t, game.Definition)
		g := begin(t, s, sudoku.Hard, 3)
		playtest.Do(t, g, "fill")
		hard := advance(t, g, sudoku.Medium).Technique
		c.atIt(g)
		advance(t, g, sudoku.Extreme)
		attempts, err := attemptsIn(t.Context(), g)
		playtest.Must(t, err)
		if got := learn.ProgressOf(attempts, s.Now())[TopicOf(hard)].Games; got != c.want {
			t.Errorf("%s: %v scores %+v, want %+v", name, hard, got, c.want)
		}
	}
}

func TestATypoBlamesNoSingle(t *testing.T) {
	s := playtest.Sit(t, game.Definition)
	g := begin(t, s, sudoku.Beginner, 1)
	c, _, wrong := open(g)
	playtest.Do(t, g, fmt.Sprintf("%v=%v", c, wrong))
	g.NoteHint() // it points at the slip, and shows no technique
	if attempts, err := attemptsIn(t.Context(), g); len(attempts) > 0 || err != nil {
		t.Errorf("the attempts are %v, %v", attempts, err)
	}
}

// BenchmarkSurvey is what opening Learn costs the first time, with twenty expert games, each with a hint at every step above medium.
func BenchmarkSurvey(b *testing.B) {
	s := playtest.Sit(b, game.Definition)
	for seed := range uint64(20) {
		g := begin(b, s, sudoku.Expert, seed)
		playtest.Do(b, g, "fill")
		for advance(b, g, sudoku.Medium); !g.Won(); advance(b, g, sudoku.Medium) {
			g.NoteHint()
			deductions, err := g.Work().Deductions(b.Context())
			playtest.Must(b, err)
			playtest.Must(b, g.Play(deductions[0].Move))
		}
		playtest.Must(b, g.Journal().Flush())
	}
	for b.Loop() {
		_ = s.Store.Backend().Remove("findings.cache") // the first round has none
		err := study.Take(b.Context(), s.Library, []study.Subject{Subject()}, time.Hour).Trouble
		playtest.Must(b, err)
	}
}

func TestAWrongGuessThatIsKeptIsASlipWithAReasonDespiteAnOlderOne(t *testing.T) {
	textbook := play.Header{Game: game.Kind, Start: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"}
	g := playtest.Sit(t, game.Definition).Begin(textbook, "r9c1=1", "guess", "r1c4=2", "keep").(*game.Game)
	moments := Moments(g)
	if len(moments) != 2 || moments[1].Slip.String() != "r1c4=2" {
		t.Fatalf("got %+v", moments)
	}
	if reason, err := g.Work().Refutation(t.Context(), moments[1].Slip.Cell); err != nil || len(reason) != 1 {
		t.Errorf("got %v, %v", reason, err)
	}
}

func TestAWinOnHintsAloneFindsNothing(t *testing.T) {
	start := play.Header{Game: game.Kind, Start: "...3.4..75....2.....367.....87....16.5.....2.29....73.....358.....7....38..2.9..."}
	g := playtest.Sit(t, game.Definition).Begin(start).(*game.Game)
	for !g.Won() {
		deductions, err := g.Work().Deductions(t.Context())
		playtest.Must(t, err)
		g.NoteHint()
		playtest.Must(t, g.Play(deductions[0].Move))
	}
	attempts, err := attemptsIn(t.Context(), g)
	if err != nil || len(attempts) < 3 || slices.ContainsFunc(attempts, func(a learn.Attempt) bool { return a.Found }) {
		t.Errorf("got %+v, %v", attempts, err)
	}
}
