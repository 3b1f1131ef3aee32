package solver

import (
	"context"
	"runtime"
	"slices"
	"testing"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/freecell"
)

func dealt(number freecell.DealNumber) freecell.Position { return freecell.NewPosition(number.Deal()) }

func TestTheFirstDealsAreWonWithLittleWork(t *testing.T) {
	s, states := New(Limits{}), int64(0)
	for number := freecell.DealNumber(1); number <= 1000; number++ {
		result := s.Solve(t.Context(), dealt(number))
		if result.Verdict != analysis.Winnable || !freecell.Wins(dealt(number), result.Line) {
			t.Fatalf("deal %d is %v", number, result.Verdict)
		}
		states += result.States
	}
	if states > 160*1000 {
		t.Errorf("1,000 deals took %d states", states)
	}
}

func TestDeal11982IsLost(t *testing.T) {
	if result := New(Limits{}).Solve(t.Context(), dealt(11982)); result.Verdict != analysis.Unwinnable || result.Line != nil {
		t.Error(result)
	}
}

func TestASearchCutShortSaysUnknown(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, result := range map[string]Result{
		"cancelled": New(Limits{}).Solve(cancelled, dealt(11982)),
		"states":    New(Limits{States: 2000}).Solve(t.Context(), dealt(11982)),
	} {
		if result.Verdict != analysis.Unknown || result.States > 2000 {
			t.Errorf("%s: %+v", name, result)
		}
	}
}

func TestMemoryStaysUnderItsCap(t *testing.T) {
	for _, limit := range []uint64{2 << 20, 3 << 20, 5 << 20} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		result := New(Limits{Memory: int(limit)}).Solve(t.Context(), dealt(11982))
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; result.Verdict != analysis.Unknown || used > limit || used < limit/3 {
			t.Errorf("under a cap of %d bytes it took %d and says %v", limit, used, result.Verdict)
		}
	}
}

func TestAnswersDoNotDependOnEarlierQuestions(t *testing.T) {
	used := New(Limits{})
	for _, number := range []freecell.DealNumber{11982, 617, 1941, 1} {
		got, want := used.Solve(t.Context(), dealt(number)), New(Limits{}).Solve(t.Context(), dealt(number))
		if got.States != want.States || !slices.Equal(got.Line, want.Line) {
			t.Errorf("deal %d gives %v, and afresh %v", number, got, want)
		}
	}
}

func TestAPositionWithoutEachCardOnceIsUnknown(t *testing.T) {
	twice := dealt(1)
	twice.Cells[0] = freecell.Cell{Full: true}
	for _, p := range []freecell.Position{{}, twice} {
		if result := New(Limits{}).Solve(t.Context(), p); result.Verdict != analysis.Unknown {
			t.Errorf("%v is %v", p, result.Verdict)
		}
	}
}

func TestAWonGameIsWinnableWithNoActions(t *testing.T) {
	won := freecell.Position{Foundations: [cards.Suits]cards.Rank{13, 13, 13, 13}}
	if result := New(Limits{}).Solve(t.Context(), won); result.Verdict != analysis.Winnable || len(result.Line) > 0 {
		t.Error(result)
	}
}
