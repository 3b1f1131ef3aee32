package solver

import (
	"math"
	"math/rand/v2"
	"testing"

	"mulligan/internal/analysis"
	"mulligan/internal/games/klondike"
)

// alone sets up a search of p that no schedule interrupts.
func alone(p klondike.Position, work int64) (*search, state) {
	x := &search{layout: newLayout(&p), budget: budget{limit: work, turnEnd: math.MaxInt64}}
	x.lost.maxPages = math.MaxInt
	x.lost.reset()
	root, _ := x.stateOf(&p)
	return x, root
}

// Most positions never reach the relaxed games, so this puts each game to every position.
// Those that are only just winnable tell most, so it follows careless play up to the losing move.
func TestRelaxedGamesLoseOnlyWhatIsLost(t *testing.T) {
	rng := rand.New(rand.NewPCG(*soakSeed, 2))
	won, refuted := 0, 0
	for game := range 60 * *soak {
		p := randomDeal(rng, bothDraws[min(game%3, 1)])
		if game%4 == 0 {
			p = smallPosition(rng, p.Draw)
		}
		for range 20 {
			x, root := alone(p, 5000)
			verdict, next := x.attempt(t.Context(), root, 0), wander(rng, p, 1+rng.IntN(20))
			switch name := refuter(t, p, 1+rng.IntN(24)); {
			case verdict == analysis.Winnable && name != "":
				t.Fatalf("the %s loses what can be won: %v", name, p)
			case verdict == analysis.Winnable:
				won++
			case name != "":
				refuted++
			}
			if p = next; verdict != analysis.Winnable {
				break
			}
		}
	}
	t.Logf("%d winnable positions passed, %d others were refuted", won, refuted)
	if min(won, refuted) < 10**soak {
		t.Error("too few of one kind for the test to mean much")
	}
}

// refuter names a relaxed game that p loses, if there is one.
func refuter(t *testing.T, p klondike.Position, front int) string {
	x, root := alone(p, 20_000)
	if x.relax(0); x.refute(t.Context(), root) == analysis.Unwinnable {
		return "game with no front"
	}
	if x.glance.wake(x.dugSize); x.hopeless(t.Context(), root) {
		return "glance"
	}
	if x.relax(front); p.Draw == klondike.DrawThree && x.refute(t.Context(), root) == analysis.Unwinnable {
		return "game with a front"
	}
	return ""
}

// Every position on the way to a win is winnable, and those of whole deals are far larger than can be exhausted.
func TestNoPositionOfAWinIsJammed(t *testing.T) {
	rng, solver, tried := rand.New(rand.NewPCG(*soakSeed, 7)), New(Limits{States: 3000}), 0
	for game := range 150 * *soak {
		p := randomDeal(rng, bothDraws[game%2])
		line := solver.Solve(t.Context(), p).Line
		// The line is found with no limit, so that the rule under test has no part in it.
		for i, a := range line {
			last := p
			last.Passes = 1
			if end, err := last.Play(klondike.NewMove(line[i:]...)); err == nil && end.Won() {
				if x, root := alone(last, 0); x.jammed(&root) {
					t.Fatalf("jammed, but %v wins: %v", line[i:], last)
				}
				tried++
			}
			_ = p.Apply(a) // the solver has checked it
		}
	}
	if t.Logf("%d positions", tried); tried < 1000 {
		t.Error("too few positions for the test to mean much")
	}
}
