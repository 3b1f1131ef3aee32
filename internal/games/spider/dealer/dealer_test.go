package dealer

import (
	"slices"
	"testing"

	"mulligan/internal/analysis"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/solver"
)

func TestSeedsGiveTheSameDealsInEveryRelease(t *testing.T) {
	got := []spider.DealNumber{Winnable(1, 1), Winnable(2, 2), Winnable(4, 20261230), Any(1)}
	if want := []spider.DealNumber{5856, 467, 4431, 786215855}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWinnableDealsAreThoseThatWereSolved(t *testing.T) {
	for _, suits := range spider.AllSuits {
		for seed := range uint64(20_000) {
			if number := Winnable(suits, seed); number < 1 || uint64(number) > solved[suits] || slices.Contains(unsolved[suits], number) {
				t.Fatalf("seed %d gives deal %d of %d suits", seed, number, suits)
			}
		}
		if number := Winnable(suits, 3); solver.Solve(t.Context(), spider.NewPosition(number.Deal(suits))).Verdict != analysis.Winnable {
			t.Errorf("deal %d of %d suits is not solved", number, suits)
		}
	}
}
