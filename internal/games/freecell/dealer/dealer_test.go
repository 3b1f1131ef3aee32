package dealer

import (
	"context"
	"errors"
	"slices"
	"testing"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/freecell"
	"mulligan/internal/games/freecell/solver"
)

// Players share seeds, and dates stand for seeds, so these must never change.
func TestSeedsGiveTheSameDeals(t *testing.T) {
	for d, want := range [][]freecell.DealNumber{
		cards.Easy:   {712208, 133381, 783660, 956393, 107644, 70480},
		cards.Medium: {775521, 359676, 16267, 921882, 342362, 715267},
		cards.Hard:   {584495, 165553, 519530, 268691, 996186, 723382},
		cards.Any:    {775521, 359676, 16267, 268691, 342362, 715267},
	} {
		var got []freecell.DealNumber
		for _, seed := range []uint64{0, 1, 2, 3, 20270101, 1<<64 - 1} {
			number, err := Choose(t.Context(), cards.Difficulty(d), seed)
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, number)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%v: %#v", cards.Difficulty(d), got)
		}
	}
}

func TestRatingsStayTheSame(t *testing.T) {
	var counts [cards.Any]int
	for number := range freecell.DealNumber(500) {
		d, err := Rate(t.Context(), (number + 1).Deal())
		if err != nil {
			t.Fatal(err)
		}
		counts[d]++
	}
	if counts != [cards.Any]int{33, 447, 20} {
		t.Errorf("the first 500 deals are %v", counts)
	}
}

func TestHarderDealsTakeMoreSearchAndAllAreWon(t *testing.T) {
	s, before := solver.New(solver.Limits{}), int64(0)
	for d := range cards.Any {
		var states []int64
		for seed := range uint64(25) {
			number, _ := Choose(t.Context(), d, seed)
			result := s.Solve(t.Context(), freecell.NewPosition(number.Deal()))
			if result.Verdict != analysis.Winnable {
				t.Fatalf("%v deal %d is %v", d, number, result.Verdict)
			}
			states = append(states, result.States)
		}
		slices.Sort(states)
		median := states[len(states)/2]
		if median <= before {
			t.Errorf("%v deals take %d states, and easier ones %d", d, median, before)
		}
		before = median
	}
}

func TestTheLostDealsAreLost(t *testing.T) {
	for _, number := range Lost {
		if verdict := solver.New(solver.Limits{}).Solve(t.Context(), freecell.NewPosition(number.Deal())).Verdict; verdict != analysis.Unwinnable {
			t.Errorf("deal %d is %v", number, verdict)
		}
	}
}

func TestChoosingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for d := range cards.Any {
		if _, err := Choose(ctx, d, 1); !errors.Is(err, context.Canceled) {
			t.Errorf("%v gives %v", d, err)
		}
	}
}

func BenchmarkChoose(b *testing.B) {
	for d := range cards.Any {
		b.Run(d.String(), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				if _, err := Choose(b.Context(), d, seed); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
