package solver

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
)

var (
	soak     = flag.Int("soak", 1, "multiplies the number of random positions")
	soakSeed = flag.Uint64("seed", 1, "seeds the random positions")
)

// exhaust tries every legal action of the real rules, and gives up after some positions.
// All it knows is that neither the score nor the order of the columns matters.
func exhaust(start klondike.Position, positions int) analysis.Verdict {
	seen := map[klondike.Position]bool{}
	for stack := []klondike.Position{start}; len(stack) > 0; {
		p := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if p.Won() {
			return analysis.Winnable
		}
		if len(seen) > positions {
			return analysis.Unknown
		}
		first := len(stack)
		for _, a := range p.Legal() {
			next, _ := p.Play(klondike.NewMove(a))
			next.Score = 0
			slices.SortFunc(next.Tableau[:], func(a, b klondike.Column) int { return slices.Compare(a.Cards(), b.Cards()) })
			if !seen[next] {
				seen[next] = true
				stack = append(stack, next)
			}
		}
		slices.SortFunc(stack[first:], func(a, b klondike.Position) int { return a.Founded() - b.Founded() - a.Hidden() + b.Hidden() })
	}
	return analysis.Unwinnable
}

// smallPosition has uneven foundations and the other cards strewn over the columns and the talon.
func smallPosition(rng *rand.Rand, draw klondike.DrawCount) klondike.Position {
	p := klondike.Position{Rules: klondike.Rules{Draw: draw}}
	var list []cards.Card
	lowest := 2 + rng.IntN(7)
	for suit := range cards.Suits {
		p.Foundations[suit] = cards.Rank(lowest + rng.IntN(5))
		for rank := p.Foundations[suit] + 1; rank <= cards.King; rank++ {
			list = append(list, cards.New(rank, suit))
		}
	}
	rng.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	inTalon := max(len(list)-28, rng.IntN(len(list)/2+1))
	waste := rng.IntN(inTalon + 1)
	p.Talon = klondike.NewTalon(list[:waste], list[waste:inTalon])
	var columns [klondike.Columns][]cards.Card
	for list = list[inTalon:]; len(list) > 0; {
		if pile := rng.IntN(len(columns)); len(columns[pile]) <= pile && rng.IntN(len(columns)) <= pile+2 {
			columns[pile], list = append(columns[pile], list[0]), list[1:]
		}
	}
	for pile, list := range columns {
		p.Tableau[pile] = klondike.NewColumn(list, max(0, len(list)-1))
	}
	return p
}

// limited gives p one to three passes, half of the time.
func limited(rng *rand.Rand, p klondike.Position) klondike.Position {
	p.Passes = klondike.Passes(max(0, rng.IntN(6)-2))
	return p
}

// wander plays random legal actions.
func wander(rng *rand.Rand, p klondike.Position, actions int) klondike.Position {
	for range actions {
		if legal := p.Legal(); len(legal) > 0 {
			p, _ = p.Play(klondike.NewMove(legal[rng.IntN(len(legal))]))
		}
	}
	return p
}

func randomDeal(rng *rand.Rand, draw klondike.DrawCount) klondike.Position {
	return klondike.NewPosition(klondike.DealNumber(rng.Uint64()).Deal(), draw)
}

// mustWin replays a line by the real rules.
func mustWin(t *testing.T, p klondike.Position, line []klondike.Action) {
	t.Helper()
	if end, err := p.Play(klondike.NewMove(line...)); err != nil || !end.Won() {
		t.Fatalf("%v does not win %v: %v", line, p, err)
	}
}

func TestAgreesWithExhaustiveSearch(t *testing.T) {
	solver := New(Limits{States: 200_000})
	kinds := map[string]func(*rand.Rand, klondike.DrawCount) klondike.Position{
		"small": func(rng *rand.Rand, draw klondike.DrawCount) klondike.Position {
			return wander(rng, limited(rng, smallPosition(rng, draw)), rng.IntN(12))
		},
		"mid-game": func(rng *rand.Rand, draw klondike.DrawCount) klondike.Position {
			return wander(rng, limited(rng, randomDeal(rng, draw)), 40+rng.IntN(160))
		},
		"late": func(rng *rand.Rand, draw klondike.DrawCount) klondike.Position {
			p := randomDeal(rng, draw)
			line := solver.Solve(t.Context(), p).Line
			p, _ = p.Play(klondike.NewMove(line[:len(line)*(3+rng.IntN(5))/10]...))
			return wander(rng, p, rng.IntN(60))
		},
	}
	for name, position := range kinds {
		t.Run(name, func(t *testing.T) {
			rng := rand.New(rand.NewPCG(*soakSeed, 0))
			var confirmed [3]int
			positions := 1000 * *soak
			for i := range positions {
				p := position(rng, bothDraws[i%2])
				switch result := solver.Solve(t.Context(), p); result.Verdict {
				case analysis.Winnable:
					mustWin(t, p, result.Line) // which is all that a search could confirm
					confirmed[analysis.Winnable]++
				case analysis.Unwinnable:
					want := exhaust(p, 300*min(*soak, 30))
					if want == analysis.Winnable {
						t.Fatalf("called lost, but it can be won: %v", p)
					}
					confirmed[want]++
					if later := wander(rng, p, 1+rng.IntN(4)); want == analysis.Unknown && New(Limits{States: 2000}).Solve(t.Context(), later).Verdict == analysis.Winnable {
						t.Fatalf("called lost, but it leads to a win: %v", p)
					}
				default:
					if result.States < solver.search.limit {
						t.Fatalf("undecided after only %d states: %v", result.States, p)
					}
				}
			}
			t.Logf("confirmed %d wins and %d losses; %d losses were too big to exhaust", confirmed[analysis.Winnable], confirmed[analysis.Unwinnable], confirmed[analysis.Unknown])
			if min(confirmed[analysis.Winnable], confirmed[analysis.Unwinnable]) < positions/50 {
				t.Error("too few of one verdict for the test to mean much")
			}
		})
	}
}

// A rule that prunes too much shows only where the move it drops is the one way to win. Such
// positions are rare, so this looks at far more than could be exhausted, and relies on a
// check that needs no second solver: no action leads from a lost position to a won one.
func TestNoActionLeadsFromALossToAWin(t *testing.T) {
	rng := rand.New(rand.NewPCG(*soakSeed, 4))
	solver, losses := New(Limits{States: 2000}), 0
	for i := range 40_000 * *soak {
		p := smallPosition(rng, bothDraws[min(i%4, 1)])
		if i%9 == 0 { // far more of these are lost
			p = limited(rng, p)
		}
		if solver.Solve(t.Context(), p).Verdict != analysis.Unwinnable {
			continue
		}
		losses++
		for range 12 {
			for _, a := range p.Legal() {
				next, _ := p.Play(klondike.NewMove(a))
				if solver.Solve(t.Context(), next).Verdict == analysis.Winnable {
					t.Fatalf("called lost, but %v wins: %v", a, p)
				}
			}
			p = wander(rng, p, 1)
		}
	}
	if t.Logf("%d losses", losses); losses < 500**soak {
		t.Error("too few losses for the test to mean much")
	}
}

// With limited passes a card that could go home is sometimes worth more where it is, keeping others in reach.
func TestDrawingPastACardForHomeIsTried(t *testing.T) {
	rng := rand.New(rand.NewPCG(*soakSeed, 6))
	solver, losses := New(Limits{States: 2000}), 0
	for range 60_000 * *soak {
		p := smallPosition(rng, klondike.DrawThree)
		p.Passes = klondike.Passes(1 + rng.IntN(2))
		top, showing := p.Talon.Top()
		if !showing || !p.Allows(klondike.Action{Card: top, To: klondike.Foundation}) || solver.Solve(t.Context(), p).Verdict != analysis.Unwinnable {
			continue
		}
		losses++
		if next, _ := p.Play(klondike.NewMove(klondike.Draw)); solver.Solve(t.Context(), next).Verdict == analysis.Winnable {
			t.Fatalf("called lost, but drawing wins: %v", p)
		}
	}
	if t.Logf("%d losses", losses); losses < 500**soak {
		t.Error("too few losses for the test to mean much")
	}
}
