package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// repertoire is the techniques that a search may use, in order of effort.
type repertoire []Technique

// hinting is what hints and explanations use: every technique.
var hinting = repertoire(Techniques())

// grading decides a puzzle's level, and so what a seed gives. It is frozen: neither this list
// nor the efforts and findings of its techniques may change.
var grading = repertoire{
	HiddenSingle, NakedSingle,
	Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple,
	XWing, Skyscraper, TwoStringKite, XYWing, EmptyRectangle, Swordfish, XYZWing, WWing,
	UniqueRectangle, NakedQuad, FinnedFish, BUG, Jellyfish, HiddenQuad,
	SimpleColouring, XChain, XYChain, AIC, ALSXZ,
	ForcingChain,
}

// upTo leaves out the techniques above a level.
func (r repertoire) upTo(ceiling sudoku.Level) repertoire {
	if end := slices.IndexFunc(r, func(t Technique) bool { return t.Level() > ceiling }); end >= 0 {
		return r[:end]
	}
	return r
}
