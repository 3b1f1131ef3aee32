package course

import (
	"slices"
	"testing"

	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/play/playtest"
)

func TestThePathHasEveryTechniqueOnce(t *testing.T) {
	if got := slices.Sorted(slices.Values(Path())); !slices.Equal(got, coach.Techniques()) {
		t.Errorf("the path has %v", got)
	}
}

func TestAStageEndsInPuzzlesThatNeedItAndNothingLater(t *testing.T) {
	var earlier []coach.Technique
	for _, s := range stages[:len(Finals)] {
		header, err := Final(t.Context(), s.id, 5)
		playtest.Must(t, err)
		needs, err := Needs(t.Context(), header.Start)
		playtest.Must(t, err)
		own := slices.DeleteFunc(needs, func(n Need) bool { return slices.Contains(earlier, n.Technique) })
		if len(own) == 0 || slices.ContainsFunc(own, func(n Need) bool { return !slices.Contains(s.techniques, n.Technique) }) {
			t.Errorf("beyond the stages before %s, its puzzle needs %v", s.id, own)
		}
		earlier = append(earlier, s.techniques...)
	}
}

func TestADisguiseKeepsTheLogicOfAnyLayout(t *testing.T) {
	for _, technique := range []coach.Technique{coach.XWing, coach.RuleOf45, coach.LawOfLeftovers, coach.CommonPeers} {
		plain, err := NewExample(t.Context(), Order{Technique: technique, Seed: 1})
		playtest.Must(t, err)
		other, err := NewExample(t.Context(), Order{Seed: 2, Own: &plain.Drill})
		playtest.Must(t, err)
		if other.Drill.Puzzle == plain.Drill.Puzzle || other.Step.Technique != technique {
			t.Errorf("%v became %v, in %s", technique, other.Step.Technique, other.Drill.Puzzle)
		}
	}
}
