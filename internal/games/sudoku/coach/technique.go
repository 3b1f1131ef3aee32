package coach

import (
	"fmt"
	"slices"

	"mulligan/internal/games/sudoku"
)

// Technique is a named kind of deduction. Its number may change; its String does not.
type Technique uint8

// The techniques, simplest first.
const (
	HiddenSingle Technique = iota
	NakedSingle
	CageCombination
	Pointing
	RuleOf45
	Claiming
	CageDigit
	NakedPair
	CommonPeers
	HiddenPair
	LawOfLeftovers
	NakedTriple
	HiddenTriple
	XWing
	InniesOuties
	RemotePair
	Skyscraper
	TwoStringKite
	XYWing
	EmptyRectangle
	Swordfish
	XYZWing
	WWing
	UniqueRectangle
	HiddenRectangle
	AvoidableRectangle
	NakedQuad
	FinnedFish
	BUG
	Jellyfish
	HiddenQuad
	SimpleColouring
	MultiColouring
	XChain
	XYChain
	NiceLoop
	AIC
	GroupedAIC
	SueDeCoq
	ALSXZ
	ALSXYWing
	FrankenFish
	DeathBlossom
	ALSChain
	ALSAIC
	ForcingChain
)

// catalogue describes each technique. Effort is in hundredths of a point of Rating.Score.
var catalogue = [...]struct {
	id      string
	level   sudoku.Level
	effort  int
	assumes func(*sudoku.Layout) bool
	find    func(*search)
}{
	HiddenSingle:       {"hidden-single", sudoku.Beginner, 100, anyLayout, findHiddenSingles},
	NakedSingle:        {"naked-single", sudoku.Easy, 200, anyLayout, findNakedSingles},
	CageCombination:    {"cage-combination", sudoku.Easy, 210, hasCages, findCageCombinations},
	Pointing:           {"pointing", sudoku.Medium, 250, anyLayout, findPointing},
	RuleOf45:           {"rule-of-45", sudoku.Medium, 255, hasCages, findRuleOf45},
	Claiming:           {"claiming", sudoku.Medium, 270, anyLayout, findClaiming},
	CageDigit:          {"cage-digit", sudoku.Medium, 280, hasCages, findCageDigits},
	NakedPair:          {"naked-pair", sudoku.Medium, 290, anyLayout, nakedSubsets(2)},
	CommonPeers:        {"common-peers", sudoku.Medium, 300, hasOddPeers, findCommonPeers},
	HiddenPair:         {"hidden-pair", sudoku.Medium, 310, anyLayout, hiddenSubsets(2)},
	LawOfLeftovers:     {"law-of-leftovers", sudoku.Medium, 320, (*sudoku.Layout).IsJigsaw, findLeftovers},
	NakedTriple:        {"naked-triple", sudoku.Medium, 340, anyLayout, nakedSubsets(3)},
	HiddenTriple:       {"hidden-triple", sudoku.Medium, 370, anyLayout, hiddenSubsets(3)},
	XWing:              {"x-wing", sudoku.Hard, 400, anyLayout, fish(2)},
	InniesOuties:       {"innies-outies", sudoku.Hard, 402, hasCages, findInniesAndOuties},
	RemotePair:         {"remote-pair", sudoku.Hard, 405, anyLayout, findRemotePairs},
	Skyscraper:         {"skyscraper", sudoku.Hard, 410, anyLayout, findSkyscrapers},
	TwoStringKite:      {"two-string-kite", sudoku.Hard, 420, anyLayout, findKites},
	XYWing:             {"xy-wing", sudoku.Hard, 430, anyLayout, findXYWings},
	EmptyRectangle:     {"empty-rectangle", sudoku.Hard, 440, anyLayout, findEmptyRectangles},
	Swordfish:          {"swordfish", sudoku.Hard, 450, anyLayout, fish(3)},
	XYZWing:            {"xyz-wing", sudoku.Hard, 460, anyLayout, findXYZWings},
	WWing:              {"w-wing", sudoku.Hard, 470, anyLayout, findWWings},
	UniqueRectangle:    {"unique-rectangle", sudoku.Hard, 480, allowsSwaps, findUniqueRectangles},
	HiddenRectangle:    {"hidden-rectangle", sudoku.Hard, 495, allowsSwaps, findHiddenRectangles},
	AvoidableRectangle: {"avoidable-rectangle", sudoku.Hard, 500, allowsSwaps, findAvoidableRectangles},
	NakedQuad:          {"naked-quad", sudoku.Hard, 510, anyLayout, nakedSubsets(4)},
	FinnedFish:         {"finned-fish", sudoku.Hard, 520, anyLayout, findFinnedFish},
	BUG:                {"bug", sudoku.Hard, 530, allowsSwaps, findBUG},
	Jellyfish:          {"jellyfish", sudoku.Hard, 550, anyLayout, fish(4)},
	HiddenQuad:         {"hidden-quad", sudoku.Hard, 560, anyLayout, hiddenSubsets(4)},
	SimpleColouring:    {"simple-colouring", sudoku.Expert, 600, anyLayout, findColouring},
	MultiColouring:     {"multi-colouring", sudoku.Expert, 605, anyLayout, findMultiColouring},
	XChain:             {"x-chain", sudoku.Expert, 610, anyLayout, findXChains},
	XYChain:            {"xy-chain", sudoku.Expert, 620, anyLayout, findXYChains},
	NiceLoop:           {"nice-loop", sudoku.Expert, 645, anyLayout, findNiceLoops},
	AIC:                {"aic", sudoku.Expert, 650, anyLayout, findAICs},
	GroupedAIC:         {"grouped-aic", sudoku.Expert, 675, anyLayout, findGroupedAICs},
	SueDeCoq:           {"sue-de-coq", sudoku.Expert, 680, anyLayout, findSueDeCoq},
	ALSXZ:              {"als-xz", sudoku.Expert, 700, anyLayout, findALSXZ},
	ALSXYWing:          {"als-xy-wing", sudoku.Extreme, 800, anyLayout, findALSXYWings},
	FrankenFish:        {"franken-fish", sudoku.Extreme, 805, anyLayout, findFrankenFish},
	DeathBlossom:       {"death-blossom", sudoku.Extreme, 808, anyLayout, findDeathBlossoms},
	ALSChain:           {"als-chain", sudoku.Extreme, 810, anyLayout, findALSChains},
	ALSAIC:             {"als-aic", sudoku.Extreme, 835, anyLayout, findALSAICs},
	ForcingChain:       {"forcing-chain", sudoku.Extreme, 900, anyLayout, findForcingChains},
}

// What techniques assume of a layout.

func anyLayout(*sudoku.Layout) bool  { return true }
func hasCages(l *sudoku.Layout) bool { return len(l.Cages()) > 0 }

// hasOddPeers holds where cells can see each other in ways that rectangular boxes do not allow.
func hasOddPeers(l *sudoku.Layout) bool { return hasCages(l) || l.HasDiagonals() || l.IsJigsaw() }

// allowsSwaps holds where swapping digits within rows, columns and boxes gives another solution.
// A cage or a diagonal could tell the two apart.
func allowsSwaps(l *sudoku.Layout) bool { return !hasCages(l) && !l.HasDiagonals() }

// Techniques lists them all, simplest first.
func Techniques() []Technique {
	all := make([]Technique, len(catalogue))
	for i := range all {
		all[i] = Technique(i)
	}
	return all
}

// TechniquesFor lists those that run on a layout, simplest first.
func TechniquesFor(layout *sudoku.Layout) []Technique {
	return slices.DeleteFunc(Techniques(), func(t Technique) bool { return !t.RunsOn(layout) })
}

// ParseTechnique is the inverse of Technique.String.
func ParseTechnique(id string) (Technique, bool) {
	index := slices.IndexFunc(Techniques(), func(t Technique) bool { return t.String() == id })
	return Technique(max(index, 0)), index >= 0
}

// String is the id used on the command line: "hidden-single".
func (t Technique) String() string { return catalogue[t].id }

// Level is that of the puzzles that need steps of this kind.
func (t Technique) Level() sudoku.Level { return catalogue[t].level }

// RunsOn reports whether the layout has what the technique assumes.
func (t Technique) RunsOn(layout *sudoku.Layout) bool { return catalogue[t].assumes(layout) }

// effort is how hard an instance of some size is to find. However large, it stays below the
// next level, so that taking the least effort gives the lowest level, and below a forcing chain.
func (t Technique) effort(size int) int {
	effort := catalogue[t].effort + size
	for harder := t + 1; harder <= ForcingChain; harder++ {
		if harder.Level() > t.Level() || harder == ForcingChain {
			return min(effort, catalogue[harder].effort-1)
		}
	}
	return effort
}

// MarshalText writes the id.
func (t Technique) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads an id.
func (t *Technique) UnmarshalText(id []byte) error {
	parsed, ok := ParseTechnique(string(id))
	if !ok {
		return fmt.Errorf("no technique is called %q", id)
	}
	*t = parsed
	return nil
}
