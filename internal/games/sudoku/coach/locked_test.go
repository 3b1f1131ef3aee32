package coach

import "testing"

func TestPointing(t *testing.T) {
	checkExamples(t, Pointing, []example{
		{"along a row", "5/b1/13", "r1c456789-5"},
		{"along a column", "5/b5/258", "r123789c5-5"},
		{"on no one line", "5/b1/15", ""},
	})
}

func TestClaiming(t *testing.T) {
	checkExamples(t, Claiming, []example{
		{"from a row", "5/r1/12", "r23c123-5"},
		{"from a column", "5/c9/789", "r789c78-5"},
		{"in two boxes", "5/r1/34", ""},
	})
}
