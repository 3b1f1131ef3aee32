package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// Technique is a named kind of deduction.
type Technique uint8

// The techniques, simplest first.
const (
	HiddenSingle Technique = iota
	NakedSingle
	Pointing
	Claiming
	NakedPair
	HiddenPair
	NakedTriple
	HiddenTriple
	XWing
	Skyscraper
	TwoStringKite
	XYWing
	EmptyRectangle
	Swordfish
	XYZWing
	WWing
	UniqueRectangle
	NakedQuad
	FinnedFish
	BUG
	Jellyfish
	HiddenQuad
	SimpleColouring
	XChain
	XYChain
	AIC
	ALSXZ
	ForcingChain
)

// catalogue describes each technique. Effort is in hundredths of a point of Rating.Score.
var catalogue = [...]struct {
	id     string
	level  sudoku.Level
	effort int
	find   func(*search)
}{
	HiddenSingle:    {"hidden-single", sudoku.Beginner, 100, findHiddenSingles},
	NakedSingle:     {"naked-single", sudoku.Easy, 200, findNakedSingles},
	Pointing:        {"pointing", sudoku.Medium, 250, findPointing},
	Claiming:        {"claiming", sudoku.Medium, 270, findClaiming},
	NakedPair:       {"naked-pair", sudoku.Medium, 290, nakedSubsets(2)},
	HiddenPair:      {"hidden-pair", sudoku.Medium, 310, hiddenSubsets(2)},
	NakedTriple:     {"naked-triple", sudoku.Medium, 340, nakedSubsets(3)},
	HiddenTriple:    {"hidden-triple", sudoku.Medium, 370, hiddenSubsets(3)},
	XWing:           {"x-wing", sudoku.Hard, 400, fish(2)},
	Skyscraper:      {"skyscraper", sudoku.Hard, 410, findSkyscrapers},
	TwoStringKite:   {"two-string-kite", sudoku.Hard, 420, findKites},
	XYWing:          {"xy-wing", sudoku.Hard, 430, findXYWings},
	EmptyRectangle:  {"empty-rectangle", sudoku.Hard, 440, findEmptyRectangles},
	Swordfish:       {"swordfish", sudoku.Hard, 450, fish(3)},
	XYZWing:         {"xyz-wing", sudoku.Hard, 460, findXYZWings},
	WWing:           {"w-wing", sudoku.Hard, 470, findWWings},
	UniqueRectangle: {"unique-rectangle", sudoku.Hard, 480, findUniqueRectangles},
	NakedQuad:       {"naked-quad", sudoku.Hard, 510, nakedSubsets(4)},
	FinnedFish:      {"finned-fish", sudoku.Hard, 520, findFinnedFish},
	BUG:             {"bug", sudoku.Hard, 530, findBUG},
	Jellyfish:       {"jellyfish", sudoku.Hard, 550, fish(4)},
	HiddenQuad:      {"hidden-quad", sudoku.Hard, 560, hiddenSubsets(4)},
	SimpleColouring: {"simple-colouring", sudoku.Expert, 600, findColouring},
	XChain:          {"x-chain", sudoku.Expert, 610, findXChains},
	XYChain:         {"xy-chain", sudoku.Expert, 620, findXYChains},
	AIC:             {"aic", sudoku.Expert, 650, findAICs},
	ALSXZ:           {"als-xz", sudoku.Expert, 700, findALSXZ},
	ForcingChain:    {"forcing-chain", sudoku.Extreme, 800, findForcingChains},
}

// Techniques lists them all, simplest first.
func Techniques() []Technique {
	all := make([]Technique, len(catalogue))
	for i := range all {
		all[i] = Technique(i)
	}
	return all
}

// ParseTechnique is the inverse of Technique.String.
func ParseTechnique(id string) (Technique, bool) {
	index := slices.IndexFunc(Techniques(), func(t Technique) bool { return t.String() == id })
	return Technique(max(index, 0)), index >= 0
}

// String is the id used on the command line: "hidden-single".
func (t Technique) String() string { return catalogue[t].id }

// Level is that of a puzzle whose hardest step is of this kind.
func (t Technique) Level() sudoku.Level { return catalogue[t].level }

// effort is how hard an instance of some size is to find. However large, it stays
// below the next level, so that taking the least effort gives the lowest level.
func (t Technique) effort(size int) int {
	effort := catalogue[t].effort + size
	for _, harder := range catalogue[t:] {
		if harder.level > t.Level() {
			return min(effort, harder.effort-1)
		}
	}
	return effort
}
