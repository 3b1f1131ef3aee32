package coach

import "testing"

func TestGroupedAIC(t *testing.T) {
	checkExamples(t, GroupedAIC, []example{
		{"a group in the middle", "5/r1/125 5/c3/25", "r5c5-5"},
		{"a place outside the group", "5/r1/1245 5/c3/25", ""},
		{"no group", "5/r1/15 5/c3/25", ""},
	})
}
