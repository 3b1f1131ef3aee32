package coach

import "testing"

func TestMultiColouring(t *testing.T) {
	checkExamples(t, MultiColouring, []example{
		{"trap", "5/r1/15 5/r5/16", "r23c6-5 r46c5-5"},
		{"wrap", "5/r1/15 5/c5/15 5/r4/14", "r1c1-5 r5c5-5"},
		{"clusters out of sight", "5/r1/15 5/r5/26", ""},
	})
}
