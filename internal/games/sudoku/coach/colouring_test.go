package coach

import "testing"

func TestSimpleColouring(t *testing.T) {
	checkExamples(t, SimpleColouring, []example{
		{"trap", "5/r1/15 5/c5/15 5/r5/25", "r23c2-5 r46c1-5"},
		{"wrap", "5/r1/15 5/c5/15 5/r5/25 5/c2/25", "r1c1-5 r2c2-5 r5c5-5"},
		{"ends of one colour", "5/r1/15 5/c5/15", ""},
	})
}
