package dealer

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/solver"
)

var bothDraws = []klondike.DrawCount{klondike.DrawOne, klondike.DrawThree}

func choose(tb testing.TB, draw klondike.DrawCount, d cards.Difficulty, seed uint64) klondike.DealNumber {
	tb.Helper()
	number, err := Choose(tb.Context(), klondike.Rules{Draw: draw}, d, seed)
	if err != nil || number >= dealNumbers {
		tb.Fatalf("deal %d: %v", number, err)
	}
	return number
}

func TestSeedsKeepTheirDeals(t *testing.T) {
	for _, golden := range []struct {
		draw klondike.DrawCount
		seed uint64
		want [cards.Any + 1]klondike.DealNumber
	}{
		{klondike.DrawOne, 0, [...]klondike.DealNumber{273159914, 341235273, 200808190, 968536004}},
		{klondike.DrawOne, 1, [...]klondike.DealNumber{553556709, 120692935, 674028511, 120692935}},
		{klondike.DrawOne, 20261225, [...]klondike.DealNumber{775132233, 691550997, 469350749, 469350749}},
		{klondike.DrawOne, 18446744073709551615, [...]klondike.DealNumber{650020734, 191525511, 893324386, 272042010}},
		{klondike.DrawThree, 0, [...]klondike.DealNumber{878206249, 512165248, 2278814, 968536004}},
		{klondike.DrawThree, 1, [...]klondike.DealNumber{556206320, 664076996, 386686634, 120692935}},
		{klondike.DrawThree, 20261225, [...]klondike.DealNumber{823997573, 674241490, 11449100, 469350749}},
		{klondike.DrawThree, 18446744073709551615, [...]klondike.DealNumber{650020734, 298642425, 276802941, 272042010}},
	} {
		for d := range cards.Any + 1 {
			if got := choose(t, golden.draw, d, golden.seed); got != golden.want[d] {
				t.Errorf("draw %d, %v, seed %d gives deal %d, not %d", golden.draw, d, golden.seed, got, golden.want[d])
			}
		}
	}
}

func TestTheSolverWinsChosenDeals(t *testing.T) {
	s := solver.New(solver.Limits{})
	for _, draw := range bothDraws {
		for seed := range uint64(45) {
			number := choose(t, draw, cards.Difficulty(seed)%cards.Any, seed)
			if verdict := s.Solve(t.Context(), klondike.NewPosition(number.Deal(), draw)).Verdict; verdict != analysis.Winnable {
				t.Errorf("draw %d, deal %d: %v", draw, number, verdict)
			}
		}
	}
}

func TestChooseRefuses(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Choose(ended, klondike.Rules{Draw: klondike.DrawOne}, cards.Hard, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
	if _, err := Choose(t.Context(), klondike.Rules{Draw: 2}, cards.Easy, 1); err == nil {
		t.Error("draw 2 is accepted")
	}
	if _, err := Choose(t.Context(), klondike.Rules{Draw: klondike.DrawOne}, cards.Any+1, 1); err == nil {
		t.Error("an unknown difficulty is accepted")
	}
}

func TestDifficultyNames(t *testing.T) {
	for want, name := range map[cards.Difficulty]string{cards.Easy: "easy", cards.Medium: "medium", cards.Hard: "hard", cards.Any: "any"} {
		if got, ok := cards.ParseDifficulty(name); !ok || got != want || want.String() != name {
			t.Errorf("%q parses as %v, %v", name, got, ok)
		}
	}
	if _, ok := cards.ParseDifficulty("fiendish"); ok {
		t.Error("an unknown name is accepted")
	}
}

// BenchmarkChoose reports the wait for a new game.
func BenchmarkChoose(b *testing.B) {
	eachKind(b, func(b *testing.B, draw klondike.DrawCount, d cards.Difficulty) {
		var waits []time.Duration
		for b.Loop() {
			start := time.Now()
			choose(b, draw, d, uint64(len(waits)))
			waits = append(waits, time.Since(start))
		}
		slices.Sort(waits)
		b.ReportMetric(waits[len(waits)*99/100].Seconds()*1000, "ms-p99")
	})
}

func TestDealsForLimitedPassesCanBeWonInThem(t *testing.T) {
	s := solver.New(solver.Limits{})
	for rules, want := range map[klondike.Rules][cards.Any]klondike.DealNumber{
		{Draw: klondike.DrawOne, Passes: 1}:   {360604641, 562073439, 860543782},
		{Draw: klondike.DrawThree, Passes: 3}: {121078436, 217073718, 205554868},
	} {
		for d := range cards.Any {
			number, err := Choose(t.Context(), rules, d, 1)
			if verdict := s.Solve(t.Context(), rules.Start(number.Deal())).Verdict; err != nil || verdict != analysis.Winnable || number != want[d] {
				t.Errorf("%v, %v: deal %d is %v, want deal %d: %v", rules, d, number, verdict, want[d], err)
			}
		}
	}
}
