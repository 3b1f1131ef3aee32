package analysis

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"mulligan/internal/timeline"
)

// sum is a game that is won at exactly 20, and lost once 20 cannot be made by adding 2s and 4s.
type sum int

func (s sum) Play(add int) (sum, error) { return s + sum(add), nil }
func (s sum) winnable() bool            { return s <= 20 && s%2 == 0 }

type game struct {
	*timeline.History[sum, int]
	*Cache[sum, int]
	fatal []timeline.Node
	needs map[sum]time.Duration // how long the solver takes
}

func (g *game) Tree() *timeline.Tree       { return &g.History.Tree }
func (g *game) WonAt(n timeline.Node) bool { return *g.At(n) == 20 }
func (g *game) ShowFatal(n timeline.Node)  { g.fatal = append(g.fatal, n) }

func (g *game) solve(ctx context.Context, r Request[sum, int]) (Answer[int], error) {
	select {
	case <-time.After(min(g.needs[r.Position], r.Budget)):
	case <-ctx.Done():
		return Answer[int]{}, ctx.Err()
	}
	switch {
	case g.needs[r.Position] > r.Budget:
		return Answer[int]{}, nil
	case !r.Position.winnable():
		return Answer[int]{Verdict: Unwinnable}, nil
	}
	return Answer[int]{Winnable, slices.Repeat([]int{2}, int(20-r.Position)/2)}, nil
}

func played(needs map[sum]time.Duration, moves ...int) *game {
	g := &game{History: timeline.New(sum(0)), needs: needs}
	g.Cache = NewCache(g, Solver[sum, int]{
		Solve: g.solve, Apply: func(s *sum, add int) error { *s += sum(add); return nil }, Essence: func(s sum) sum { return s },
	}, func() {})
	for _, move := range moves {
		_ = g.Play(move) // none is refused
	}
	return g
}

func TestTheFatalMoveIsFoundAndVerdictsArePassedOn(t *testing.T) {
	g := played(nil, 2, 4, 1, 2, 2, 4)
	g.Await(t.Context(), g.Here(), ForWatch)
	if last, first := TurningPoint(g, g.Path()); last != 2 || first != 3 || !slices.Equal(g.fatal, []timeline.Node{3}) {
		t.Fatalf("winnable to %d, lost from %d, fatal %v", last, first, g.fatal)
	}
	_ = g.Play(2)
	for n, want := range []Outlook{CanWin, CanWin, CanWin, CannotWin, CannotWin, CannotWin, CannotWin, CannotWin} {
		if g.Think(timeline.Node(n), ForVerdict) || g.OutlookAt(timeline.Node(n)) != want {
			t.Errorf("step %d is searched again, or is %v", n, g.OutlookAt(timeline.Node(n)))
		}
	}
}

func TestOnlyAProofSaysLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := played(map[sum]time.Duration{3: time.Hour}, 2, 1)
		start := time.Now()
		g.Await(t.Context(), g.Here(), ForRescue)
		if last, first := TurningPoint(g, g.Path()); g.OutlookAt(2) != NotSure || last != 1 || first != 3 || g.fatal != nil || time.Since(start) > Timeout {
			t.Errorf("%v; winnable to %d, lost from %d, after %v", g.OutlookAt(2), last, first, time.Since(start))
		}
	})
}

func TestASearchCutShortIsMadeAgainInFull(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := played(map[sum]time.Duration{1: 8 * time.Second, 3: 8 * time.Second}, 1, 2)
		g.Await(t.Context(), g.Here(), ForRescue)
		for _, n := range []timeline.Node{2, 1} {
			if g.OutlookAt(n) != NotSure {
				t.Fatalf("the rescue left step %d %v", n, g.OutlookAt(n))
			}
			g.Await(t.Context(), n, ForVerdict)
			if g.OutlookAt(n) != CannotWin {
				t.Errorf("step %d stays %v", n, g.OutlookAt(n))
			}
		}
	})
}

func TestAStepNeverSearchedIsNotCalledUnsure(t *testing.T) {
	g := played(nil, 1, 2, 2)
	g.Await(t.Context(), g.Here(), ForVerdict)
	if g.OutlookAt(1) != Thinking || !g.Think(1, ForWatch) {
		t.Errorf("step 1 is %v, and looking at it starts no search", g.OutlookAt(1))
	}
	g.Stop()
}

func TestAnAnswerIsNeverShownForAnotherPosition(t *testing.T) {
	g := played(nil, 2)
	g.Think(g.Here(), ForHint)
	<-g.search.Done()
	_ = g.Play(1)
	g.Think(g.Here(), ForHint)
	if g.OutlookAt(2) != Thinking || g.Line(2) != nil || g.OutlookAt(1) != CanWin {
		t.Errorf("the outlook is %v, with the line %v", g.OutlookAt(2), g.Line(2))
	}
	g.Stop()
}

func TestOutlooksAreTrueWhateverThePlayerDoesMeanwhile(t *testing.T) {
	r, g, seen := rand.New(rand.NewPCG(5, 5)), played(nil), map[Outlook]int{}
	for range 400 {
		if r.IntN(3) == 0 {
			g.Jump(timeline.Node(r.IntN(g.Len())))
		} else if sum := *g.At(g.Here()); sum%2 == 0 {
			_ = g.Play([]int{2, 2, 4, 1}[r.IntN(4)])
		} else {
			_ = g.Play(2)
		}
		g.Think(g.Here(), Goal(r.IntN(4)))
		if r.IntN(4) == 0 {
			g.Await(t.Context(), g.Here(), ForWatch)
		}
	}
	g.Stop()
	for n := range timeline.Node(g.Len()) {
		outlook := g.OutlookAt(n)
		seen[outlook]++
		if outlook != Thinking && (outlook == CanWin) != g.At(n).winnable() {
			t.Errorf("%d is not %v", *g.At(n), outlook)
		}
	}
	if seen[CanWin] == 0 || seen[CannotWin] == 0 {
		t.Errorf("the game met only %v", seen)
	}
}
