package stats

import (
	"testing"

	"mulligan/internal/play"
)

func TestBests(t *testing.T) {
	// The figure is the highest letter among the puzzles won unaided.
	letter := &play.Figure{Best: true, Of: func(games []play.Counted) (best int, found bool) {
		for _, game := range games {
			if game.Unaided {
				best, found = max(best, int(game.Start[0])), true
			}
		}
		return best, found
	}}
	lettered := &play.Definition{Kind: puzzles.Kind, Figures: []*play.Figure{letter}}
	for games, want := range map[string][2]bool{
		"B20":       {true, true},
		"B20 A10":   {true, false},
		"B20 C20":   {false, true},
		"B20 C10u":  {false, false},
		"B20 C C10": {false, false},
		"B20 B10":   {false, false},
		"C5h B20":   {true, true},
	} {
		all := attempts(games)
		if got := BestsOf(lettered, all[1:], all[0]); got.Time != want[0] || (len(got.Figures) == 1) != want[1] {
			t.Errorf("%s: %+v, want a best time and a best figure: %v", games, got, want)
		}
	}
}
