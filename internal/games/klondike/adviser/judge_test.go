package adviser

import (
	"math/rand/v2"
	"testing"

	"mulligan/internal/games/klondike"
)

func after(t *testing.T, p klondike.Position, notation string) klondike.Position {
	t.Helper()
	p, err := p.Play(parse(t, notation))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func parse(t *testing.T, notation string) klondike.Move {
	t.Helper()
	m, err := klondike.ParseMove(notation)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAdviceIsNeverAMistakeAndNoiseIsNone(t *testing.T) {
	var a Adviser
	p := klondike.NewPosition(klondike.DealNumber(5).Deal(), klondike.DrawThree)
	var moves []klondike.Move
	for at := p; len(moves) < 25; {
		next, _ := a.Advise(t.Context(), at)
		moves = append(moves, klondike.NewMove(next.Action))
		at = after(t, at, next.Action.String())
	}
	steps, err := a.Review(t.Context(), p, moves)
	if err != nil || len(steps) != len(moves)+1 {
		t.Fatalf("%d steps: %v", len(steps), err)
	}
	for i, step := range steps {
		if step.Mistake != nil || step.Odds < 1 || step.Odds > 99 {
			t.Errorf("step %d: %+v", i, step)
		}
	}
}

func TestClearlyBetterNeedsMoreThanNoise(t *testing.T) {
	rng, alarms, found := rand.New(rand.NewPCG(7, 7)), 0, 0
	noisy := func(mean chance) (results []result) {
		for range judgeGuesses {
			results = append(results, result{estimate: mean + chance(rng.Int64N(int64(certain/2)))})
		}
		return results
	}
	for range 200 {
		if clearlyBetter(noisy(0), noisy(0), mistakeErrors) {
			alarms++
		}
		if clearlyBetter(noisy(certain/12), noisy(0), mistakeErrors) {
			found++
		}
	}
	if alarms > 1 || found < 198 {
		t.Errorf("of 200: %d false alarms, and %d gaps of 8 points found", alarms, found)
	}
}
