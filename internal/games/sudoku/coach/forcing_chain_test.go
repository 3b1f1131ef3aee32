package coach

import (
	"slices"
	"testing"
)

func TestForcingChain(t *testing.T) {
	checkExamples(t, ForcingChain, []example{
		{"singles empty a cell", "r1c1:12 r1c5:13 r5c1:23", "r5c5-3"},
		{"three cells for two digits", "r1c1:123 r1c4:123 r1c7:123 r1c9:14", "r1c9-1"},
		{"four cells for three digits", "r1c1:1234 r1c2:1234 r1c4:1234 r1c7:1234 r1c9:15", "r1c9-1"},
		{"nothing is false", "r1c1:12", ""},
	})
}

func TestForcingChainsNestAsDeepAsNeeded(t *testing.T) {
	for want, text := range []string{
		"r1c1:12 r1c5:13 r5c1:23",
		"r1c1:123 r1c4:123 r1c7:123 r1c9:14",
		"r1c1:1234 r1c2:1234 r1c4:1234 r1c7:1234 r1c9:15",
	} {
		b := sketch(text)
		branch := find(t, b, ForcingChain)[0].Branch
		if got := nesting(branch); got != want {
			t.Errorf("%s: nested %d deep, want %d", text, got, want)
		}
		CheckBranch(t, b, branch)
	}
}

func nesting(branch *Branch) int {
	deepest := 0
	for _, inference := range branch.Inferences {
		if inference.Refuted != nil {
			deepest = max(deepest, 1+nesting(inference.Refuted))
		}
	}
	return deepest
}

// CheckBranch follows a branch as a reader would, with only the moves that it spells out.
func CheckBranch(t *testing.T, b Board, branch *Branch) {
	t.Helper()
	if !b.has(branch.Assume) {
		t.Fatalf("assumes %v, which is not open", branch.Assume)
	}
	b.Apply(Step{Place: []Candidate{branch.Assume}})
	for _, inference := range branch.Inferences {
		if inference.Refuted != nil {
			CheckBranch(t, b, inference.Refuted)
			b.Eliminate(inference.Refuted.Assume)
			continue
		}
		if inference.Cage.Sum > 0 {
			if unfit, _ := b.fillings(b.remainder(inference.Cage)); b.has(inference.Candidate) && !slices.Contains(unfit, inference.Candidate) {
				t.Fatalf("under %v, the cage allows %v", branch.Assume, inference.Candidate)
			}
			b.Eliminate(inference.Candidate)
			continue
		}
		if left := b.options[inference.Choice]; left.len() != 1 || b.option(inference.Choice, left.first()) != inference.Candidate {
			t.Fatalf("under %v, %v is not forced", branch.Assume, inference.Candidate)
		}
		b.Apply(Step{Place: []Candidate{inference.Candidate}})
	}
	if branch.Cage.Sum > 0 {
		if left := b.Combinations(branch.Cage); left != nil {
			t.Fatalf("under %v the cage still has %v", branch.Assume, left)
		}
		return
	}
	for slot := range b.layout.Side() {
		if c := b.option(branch.Impossible, slot); b.has(c) || b.grid[c.Cell] == c.Digit {
			t.Fatalf("under %v there is no contradiction: %v remains", branch.Assume, c)
		}
	}
}
