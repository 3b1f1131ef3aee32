package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// repertoire is the techniques that a search may use, in order of effort.
type repertoire struct {
	techniques []Technique
	grades     bool // it weighs simple colouring as ratings always have
}

// hinting is what hints and explanations use: every technique.
var hinting = repertoire{techniques: Techniques()}

// grading decides a classic puzzle's level, and so what a seed gives; one that it cannot solve is extreme.
// It is frozen: neither this list nor the efforts and findings of its techniques may change.
var grading = repertoire{grades: true, techniques: []Technique{
	HiddenSingle, NakedSingle,
	Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple,
	XWing, Skyscraper, TwoStringKite, XYWing, EmptyRectangle, Swordfish, XYZWing, WWing,
	UniqueRectangle, NakedQuad, FinnedFish, BUG, Jellyfish, HiddenQuad,
	SimpleColouring, XChain, XYChain, AIC, ALSXZ,
}}

// variantGrading grades the other layouts, and is as frozen.
var variantGrading = repertoire{grades: true, techniques: gradingAnd(
	CageCombination, RuleOf45, CageDigit, CommonPeers, LawOfLeftovers, InniesOuties,
)}

// patterns must solve an extreme puzzle for it to be generated, and so are frozen too.
var patterns = repertoire{techniques: gradingAnd(
	RemotePair, HiddenRectangle, AvoidableRectangle, MultiColouring, NiceLoop, GroupedAIC, SueDeCoq,
	ALSXYWing, FrankenFish, DeathBlossom, ALSChain, ALSAIC,
)}

func gradingAnd(more ...Technique) []Technique {
	return slices.Sorted(slices.Values(slices.Concat(grading.techniques, more)))
}

func gradingFor(layout *sudoku.Layout) repertoire {
	if layout == sudoku.Classic {
		return grading
	}
	return variantGrading
}

// upTo leaves out the techniques above a level.
func (r repertoire) upTo(ceiling sudoku.Level) repertoire {
	if end := slices.IndexFunc(r.techniques, func(t Technique) bool { return t.Level() > ceiling }); end >= 0 {
		r.techniques = r.techniques[:end]
	}
	return r
}
