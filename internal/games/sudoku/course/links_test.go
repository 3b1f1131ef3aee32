package course

import (
	"slices"
	"testing"

	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/play/playtest"
)

func TestFollowingAChainAddsUpToItsPicture(t *testing.T) {
	for _, technique := range []coach.Technique{
		coach.Skyscraper, coach.WWing, coach.XYChain, coach.GroupedAIC, coach.NiceLoop, coach.ALSXYWing, coach.ALSChain, coach.ALSAIC, coach.ForcingChain,
	} {
		example, err := NewExample(t.Context(), Order{Technique: technique, Seed: 1})
		playtest.Must(t, err)
		step := example.Step
		var shown coach.Step
		for i := range Links(step) {
			part := UpTo(step, i)
			newest := part.Links[len(part.Links)-1]
			if len(part.Keys) <= len(shown.Keys) || part.Remove != nil || !newest.Strong || !slices.Contains(part.Keys[len(shown.Keys):], newest.To) {
				t.Errorf("%v: link %d is %+v", technique, i, part)
			}
			if step.SetNames() != nil && !slices.Equal(part.Sets, step.Sets[:i+1]) {
				t.Errorf("%v: link %d would letter the sets %v of %v", technique, i, part.Sets, step.Sets)
			}
			shown = part
		}
		if coach.CellsAmong(shown.Keys) != coach.CellsAmong(step.Keys) || len(shown.Links) < len(step.Links)-1 {
			t.Errorf("%v: the last link shows %+v of %+v", technique, shown, step)
		}
	}
}
