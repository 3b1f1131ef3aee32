package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/solver"
	"mulligan/internal/timeline"
)

// losing is a deal that can be won, and moves of which the last loses it.
var (
	losingDeal  = NumberedDeal(152, klondike.DrawThree)
	losingMoves = []string{"draw", "8D>5", "draw", "QS>4"}
)

func thought(t testing.TB, game Game) *Klondike {
	g := game.(*Klondike)
	g.Await(t.Context(), func() bool { return false })
	return g
}

func winOnHints(t testing.TB, g *Klondike, autoPlay bool) {
	t.Helper()
	for hints := 0; !g.Won(); hints++ {
		g.WantHint()
		hint, err := thought(t, g).Hint()
		if err != nil || hints > 400 {
			t.Fatalf("hint %d: %v", hints, err)
		}
		move := klondike.NewMove(hint.Action)
		if autoPlay {
			move = g.Position().WithAutoPlay(hint.Action)
		}
		must(t, g.Play(move))
	}
}

func TestFollowingHintsWins(t *testing.T) {
	for _, header := range []Header{winnableDeal, losingDeal} {
		for _, autoPlay := range []bool{false, true} {
			g := sit(t).start(header).(*Klondike)
			winOnHints(t, g, autoPlay)
			g.WantHint()
			if _, err := thought(t, g).Hint(); !errors.Is(err, AlreadyWon) {
				t.Errorf("after the win: %v", err)
			}
		}
	}
}

func TestRescueNamesTheMoveThatLost(t *testing.T) {
	s := sit(t)
	g := s.start(losingDeal, slices.Concat(losingMoves, []string{"draw", "draw", "draw"})...).(*Klondike)
	end := g.Here()
	if _, err := thought(t, g).Hint(); !errors.Is(err, Lost) || g.Outlook() != CannotWin {
		t.Fatalf("the hint says %v, and the outlook is %v", err, g.Outlook())
	}
	// The save keeps the finding, so the next run needs no search.
	g = s.reopened(g).(*Klondike)
	if g.Think() {
		t.Error("it searches again")
	}
	rescued, err := g.Rescue()
	if err != nil || rescued != (Rescued{4, timeline.Node(len(losingMoves)), true}) || g.Marks(rescued.Culprit) != Fatal {
		t.Fatalf("got %+v, %v", rescued, err)
	}
	if _, err := g.Rescue(); !errors.Is(err, StillWinnable) || !g.Tree().OnLine(end) || g.Tally().Mistakes != 1 {
		t.Errorf("after the rescue: %v, %+v", err, g.Tally())
	}
	winOnHints(t, g, false)
}

func TestADealThatWasNeverWinnableSaysSo(t *testing.T) {
	g := thought(t, sit(t).start(hopelessDeal, "draw", "draw", "draw"))
	_, noHint := g.Hint()
	if _, err := g.Rescue(); !errors.Is(err, NeverWinnable) || !errors.Is(noHint, NeverWinnable) || g.Step() != 3 || g.Tally().Mistakes != 0 {
		t.Errorf("got %v and %v at step %d", err, noHint, g.Step())
	}
}

// giveUp makes the solver stop before it has decided anything new.
func giveUp(g *Klondike) { g.engine, g.plan = &engine{limits: solver.Limits{States: 1}}, plan{} }

func TestOnlyAProofSaysLost(t *testing.T) {
	g := sit(t).start(winnableDeal, slices.Repeat([]string{"draw"}, 20)...).(*Klondike)
	giveUp(g)
	g.WantHint()
	_, noHint := thought(t, g).Hint()
	if _, err := g.Rescue(); g.Outlook() != NotSure || !errors.Is(noHint, Undecided) || !errors.Is(err, Undecided) {
		t.Errorf("got %v, %v and %v", g.Outlook(), noHint, err)
	}
}

func TestARescueOverUndecidedStepsBlamesNoMove(t *testing.T) {
	g := thought(t, sit(t).start(winnableDeal, "draw"))
	giveUp(g)
	do(t, g, "draw", "draw")
	if rescued, err := thought(t, g).Rescue(); err != nil || rescued.Proven || g.Step() != 1 || g.Tally().Mistakes != 0 {
		t.Errorf("got %+v, %v at step %d", rescued, err, g.Step())
	}
}

func TestASearchCutShortMakesWayForEarlierSteps(t *testing.T) {
	g := sit(t).start(winnableDeal, "draw").(*Klondike)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g.engine.mu.Lock()
	g.Await(ctx, func() bool { return false })
	g.engine.mu.Unlock()
	if next, _ := g.nextQuestion(); g.Outlook() != NotSure || next.about != timeline.Root {
		t.Errorf("the outlook is %v, and next comes %+v", g.Outlook(), next)
	}
}

func TestAnAnswerIsNeverShownForAnotherPosition(t *testing.T) {
	last := len(losingMoves) - 1
	g := sit(t).start(losingDeal, losingMoves[:last]...).(*Klondike)
	g.WantHint()
	g.Think()
	<-g.search.done
	do(t, g, losingMoves[last])
	g.Think()
	if _, err := g.Hint(); g.Outlook() != Thinking || err == nil || g.OutlookAt(timeline.Root) != CanWin {
		t.Errorf("the outlook is %v, and the hint's error %v", g.Outlook(), err)
	}
}

func TestVerdictsAreKeptAndPassedOn(t *testing.T) {
	g := thought(t, sit(t).start(losingDeal, losingMoves...))
	for _, c := range []struct {
		move string
		want Outlook
	}{{"draw", CannotWin}, {"undo", CannotWin}, {"undo", CanWin}, {"undo", CanWin}} {
		if do(t, g, c.move); g.Think() || g.Outlook() != c.want {
			t.Fatalf("at step %d it searches again, or says %v", g.Step(), g.Outlook())
		}
	}
}

func TestOutlooksAgreeWithTheSolverWhateverThePlayerDoesMeanwhile(t *testing.T) {
	r, judge := rand.New(rand.NewPCG(5, 5)), solver.New(solver.Limits{})
	g := sit(t).start(losingDeal, losingMoves[:len(losingMoves)-1]...).(*Klondike)
	for range 150 {
		_ = randomAction(r, g) // a refusal does no harm
		if g.Think(); r.IntN(4) == 0 {
			thought(t, g)
		}
	}
	seen := map[Outlook]int{}
	for n := range timeline.Node(g.Tree().Len()) {
		outlook := g.OutlookAt(n)
		if seen[outlook]++; outlook != Thinking && outlook.Verdict() != judge.Solve(t.Context(), *g.At(n)).Verdict {
			t.Errorf("node %d is not %v", n, outlook)
		}
	}
	if seen[CanWin] == 0 || seen[CannotWin] == 0 {
		t.Errorf("the game met only %v", seen)
	}
}

func TestAutoFinishIsOneStep(t *testing.T) {
	s := sit(t)
	g := s.start(winnableDeal).(*Klondike)
	winOnHints(t, g, false)
	for g.At(g.Tree().Parent(g.Here())).Hidden() == 0 {
		must(t, g.Undo())
	}
	before, step := *g.Position(), g.Step()
	if must(t, g.Finish()); !g.Won() || g.Step() != step+1 || g.Move(g.Here()).Len() < 2 {
		t.Fatalf("got\n%s", describe(g))
	}
	expectSame(t, s.reopened(g), g)
	if must(t, g.Undo()); *g.Position() != before {
		t.Error("undo does not take it all back")
	}
}
