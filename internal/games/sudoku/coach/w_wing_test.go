package coach

import "testing"

func TestWWing(t *testing.T) {
	checkExamples(t, WWing, []example{
		{"joined by a row", "r1c1:12 r5c5:12 1/r9/15", "r1c5-2 r5c1-2"},
		{"a third place in the row", "r1c1:12 r5c5:12 1/r9/159", ""},
	})
}
