package coach

import "testing"

func TestTwoStringKite(t *testing.T) {
	checkExamples(t, TwoStringKite, []example{
		{"joined in a box", "5/r1/27 5/c1/38", "r8c7-5"},
		{"strings that meet in one cell", "5/r1/17 5/c1/18", ""},
		{"ends in different boxes", "5/r1/47 5/c1/38", ""},
	})
}
