package coach

import "testing"

func TestHiddenPair(t *testing.T) {
	checkExamples(t, HiddenPair, []example{
		{"in a row", "1/r1/15 2/r1/15", "r1c15-3456789"},
		{"three places", "1/r1/15 2/r1/16", ""},
	})
}

func TestHiddenTriple(t *testing.T) {
	checkExamples(t, HiddenTriple, []example{
		{"no digit has all three places", "1/c1/14 2/c1/47 3/c1/17", "r147c1-456789"},
	})
}

func TestHiddenQuad(t *testing.T) {
	checkExamples(t, HiddenQuad, []example{
		{"in a row", "1/r1/13 2/r1/35 3/r1/57 4/r1/17", "r1c1357-56789"},
	})
}
