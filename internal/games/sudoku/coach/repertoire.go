package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// repertoire is the techniques that a search may use, in order of effort.
type repertoire []Technique

// hinting is what hints and explanations use: every technique.
var hinting = repertoire(Techniques())

// grading decides a classic puzzle's level, and so what a seed gives; one that it cannot solve is extreme.
// It is frozen: neither this list nor the efforts and findings of its techniques may change.
var grading = repertoire{
	HiddenSingle, NakedSingle,
	Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple,
	XWing, Skyscraper, TwoStringKite, XYWing, EmptyRectangle, Swordfish, XYZWing, WWing,
	UniqueRectangle, NakedQuad, FinnedFish, BUG, Jellyfish, HiddenQuad,
	SimpleColouring, XChain, XYChain, AIC, ALSXZ,
}

// patterns solve the extreme puzzles that are generated, and so are frozen too.
var patterns = with(grading,
	RemotePair, HiddenRectangle, AvoidableRectangle, MultiColouring, NiceLoop, GroupedAIC, SueDeCoq,
	ALSXYWing, FrankenFish, DeathBlossom, ALSChain, ALSAIC)

// variantGrading grades the other layouts, and is as frozen.
var variantGrading = with(grading, CageCombination, RuleOf45, CageDigit, CommonPeers, LawOfLeftovers, InniesOuties)

func with(r repertoire, more ...Technique) repertoire {
	return slices.Sorted(slices.Values(slices.Concat(r, more)))
}

func gradingFor(layout *sudoku.Layout) repertoire {
	if layout == sudoku.Classic {
		return grading
	}
	return variantGrading
}

// upTo leaves out the techniques above a level.
func (r repertoire) upTo(ceiling sudoku.Level) repertoire {
	if end := slices.IndexFunc(r, func(t Technique) bool { return t.Level() > ceiling }); end >= 0 {
		return r[:end]
	}
	return r
}
