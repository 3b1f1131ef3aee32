package learn

import (
	"slices"
	"testing"
	"time"
)

var taipei = time.FixedZone("Taipei", 8*3600)

func day(n int) time.Time { return time.Date(2026, 3, n, 21, 0, 0, 0, taipei) }

func TestAMissComesBackAfterGrowingRests(t *testing.T) {
	attempts := []Attempt{{Topic: "x-wing", When: day(1)}}
	for _, c := range []struct {
		day   int
		found bool
		due   int // the day, or 0 for never
	}{
		{1, true, 2}, {1, true, 2}, // once more on the same day proves nothing
		{2, true, 5}, {4, true, 5}, {6, false, 6},
		{6, true, 7}, {7, true, 10}, {12, true, 19}, {19, true, 40}, {40, true, 0}, {90, true, 0},
	} {
		now := day(c.day).Add(time.Duration(len(attempts)) * time.Minute)
		attempts = append(attempts, Attempt{Topic: "x-wing", When: now.UTC(), Found: c.found})
		slices.Reverse(attempts) // logs come in any order
		due := ProgressOf(attempts, now)["x-wing"].Due
		if c.due == 0 && !due.IsZero() || c.due > 0 && due.YearDay() != day(c.due).YearDay() {
			t.Fatalf("after %+v it is due on %v", c, due)
		}
	}
}

func TestAPuzzleReturnsAfterEachRestAndThenIsGone(t *testing.T) {
	puzzle := Puzzle{ID: "1.7", Topic: "x-wing", When: day(1)}
	attempts := []Attempt{{Topic: "x-wing", When: day(1), Found: true, Puzzle: "1.8"}}
	for _, c := range []struct {
		day   int
		found bool
		due   int // the day, or 0 for never
	}{
		{1, true, 2}, // before it is due
		{2, true, 5}, {5, false, 6}, {6, true, 9}, {6, true, 9}, {10, true, 17}, {17, true, 38}, {38, true, 0},
	} {
		now := day(c.day).Add(time.Duration(len(attempts)) * time.Minute)
		attempts = append(attempts, Attempt{Topic: "x-wing", When: now.UTC(), Found: c.found, Puzzle: puzzle.ID})
		if due, returns := puzzle.Due(attempts, now); returns != (c.due > 0) || returns && due.YearDay() != day(c.due).YearDay() {
			t.Fatalf("after %+v it is due on %v", c, due)
		}
	}
}
