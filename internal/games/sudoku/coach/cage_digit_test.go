package coach

import "testing"

func TestCageDigit(t *testing.T) {
	checkExamples(t, CageDigit, []example{
		{"both ways to 8 have a 1", "r1c123+8", "r1c456789-1 r23c123-1"},
		{"across two boxes", "r1c234+8", "r1c156789-1"},
		{"9 can do without", "r1c123+9", ""},
	})
}
