package coach

import "testing"

func TestNakedPair(t *testing.T) {
	checkExamples(t, NakedPair, []example{
		{"in a row", "r1c1:12 r1c5:12", "r1c2346789-12"},
		{"in a row and a box", "r1c1:12 r1c2:12", "r1c3456789-12 r23c123-12"},
		{"three digits", "r1c1:12 r1c5:13", ""},
	})
}

func TestNakedTriple(t *testing.T) {
	checkExamples(t, NakedTriple, []example{
		{"no cell has all three", "r1c1:12 r4c1:23 r7c1:13", "r235689c1-123"},
		{"four digits", "r1c1:12 r4c1:23 r7c1:14", ""},
	})
}

func TestNakedQuad(t *testing.T) {
	checkExamples(t, NakedQuad, []example{
		{"in a box", "r1c1:12 r1c2:23 r2c3:34 r3c1:14", "r1c3-1234 r2c12-1234 r3c23-1234"},
	})
}
