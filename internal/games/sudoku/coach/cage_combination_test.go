package coach

import "testing"

func TestCageCombination(t *testing.T) {
	checkExamples(t, CageCombination, []example{
		{"one way", "r1c12+4", "r1c12-2456789"},
		{"a digit cannot pair with itself", "r1c12+10", "r1c12-5"},
		{"a cell has few candidates", "r1c12+10 r1c1:12", "r1c2-1234567"},
		{"the last cell", "r1c123+15 r1c1=2 r1c2=4", "r1c3=9"},
		{"every digit takes part", "r1c123+15", ""},
		{"no sum is given", "r1c12+0", ""},
	})
}
