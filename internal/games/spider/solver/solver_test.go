package solver

import (
	"math/rand/v2"
	"testing"

	"mulligan/internal/analysis"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/spidertest"
)

// exhaust tries every action with no shortcut. It gives up past some positions.
func exhaust(start spider.Position, most int) analysis.Verdict {
	met, waiting := map[spider.Position]bool{}, []spider.Position{start}
	for len(waiting) > 0 && len(met) < most {
		p := waiting[len(waiting)-1]
		if waiting = waiting[:len(waiting)-1]; p.Won() {
			return analysis.Winnable
		}
		for _, a := range p.Legal() {
			next, _ := p.Play(spider.NewMove(a))
			if next.Score = 0; !met[next] {
				met[next], waiting = true, append(waiting, next)
			}
		}
	}
	if len(waiting) > 0 {
		return analysis.Unknown
	}
	return analysis.Unwinnable
}

func TestLatePositionsAgreeWithAnExhaustiveSearch(t *testing.T) {
	random, counts := rand.New(rand.NewPCG(3, 3)), map[analysis.Verdict]int{}
	for i := range 200 {
		p := spidertest.Late(random, spider.AllSuits[i%3], 2+i%4)
		want := exhaust(p, 1500)
		if want == analysis.Unknown && i%4 != 0 { // only the smallest are sure to be quick
			continue
		}
		found := Solve(t.Context(), p)
		end, err := p.Play(spider.NewMove(found.Line...))
		if err != nil || end.Won() != (found.Verdict == analysis.Winnable) || want != analysis.Unknown && found.Verdict != want {
			t.Fatalf("%+v is %v, want %v: %v", p, found.Verdict, want, err)
		}
		counts[found.Verdict]++
	}
	if counts[analysis.Winnable] < 30 || counts[analysis.Unwinnable] < 8 {
		t.Errorf("the verdicts are %v", counts)
	}
}

func TestDealsAreSolved(t *testing.T) {
	for _, suits := range spider.AllSuits {
		p := spider.NewPosition(spider.DealNumber(1).Deal(suits))
		if end, err := p.Play(spider.NewMove(Solve(t.Context(), p).Line...)); err != nil || !end.Won() {
			t.Errorf("%d suits: %v", suits, err)
		}
	}
}
