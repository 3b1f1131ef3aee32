package learn

import (
	"slices"
	"testing"
	"time"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
)

var taipei = time.FixedZone("Taipei", 8*3600)

func day(n int) time.Time { return time.Date(2026, 3, n, 21, 0, 0, 0, taipei) }

func TestThePathHasEveryTechniqueOnce(t *testing.T) {
	if got := slices.Sorted(slices.Values(Path())); !slices.Equal(got, coach.Techniques()) {
		t.Errorf("the path has %v", got)
	}
}

func TestAMissComesBackAfterGrowingRests(t *testing.T) {
	attempts := []Attempt{{Technique: coach.XWing, When: day(1)}}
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
		attempts = append(attempts, Attempt{Technique: coach.XWing, When: now.UTC(), Found: c.found})
		slices.Reverse(attempts) // logs come in any order
		due := ProgressOf(attempts, now)[coach.XWing].Due
		if c.due == 0 && !due.IsZero() || c.due > 0 && due.YearDay() != day(c.due).YearDay() {
			t.Fatalf("after %+v it is due on %v", c, due)
		}
	}
}

func TestSuggestions(t *testing.T) {
	familiar := func(techniques ...coach.Technique) (attempts []Attempt) {
		for _, technique := range techniques {
			attempts = append(attempts, slices.Repeat([]Attempt{{Technique: technique, When: day(1), Found: true}}, enough)...)
		}
		return attempts
	}
	for name, c := range map[string]struct {
		attempts  []Attempt
		technique coach.Technique
		reason    Reason
	}{
		"a newcomer":        {nil, coach.HiddenSingle, NextOnPath},
		"found only twice":  {familiar(coach.HiddenSingle)[1:], coach.HiddenSingle, NextOnPath},
		"singles are known": {familiar(coach.HiddenSingle, coach.NakedSingle), coach.Pointing, NextOnPath},
		"the simpler miss":  {[]Attempt{{coach.AIC, day(2), false, false}, {coach.XWing, day(1), true, false}}, coach.XWing, MissedInGame},
		"a variant's miss":  {[]Attempt{{coach.RuleOf45, day(2), false, false}}, coach.RuleOf45, MissedInDrill},
		"a clock ahead":     {[]Attempt{{coach.XWing, day(99), false, false}}, coach.XWing, MissedInDrill},
		"rested":            {[]Attempt{{coach.XWing, day(1), true, false}, {coach.XWing, day(2), false, true}}, coach.XWing, Rested},
		"all is known":      {familiar(coach.TechniquesFor(sudoku.Classic)...), 0, NothingDue},
	} {
		if technique, reason := ProgressOf(c.attempts, day(3)).Suggest(day(3)); technique != c.technique || reason != c.reason {
			t.Errorf("%s: %v (%s), want %v (%s)", name, technique, reason, c.technique, c.reason)
		}
	}
}
