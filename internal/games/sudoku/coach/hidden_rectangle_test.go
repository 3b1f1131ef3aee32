package coach

import "testing"

func TestHiddenRectangle(t *testing.T) {
	checkExamples(t, HiddenRectangle, []example{
		{"one digit is confined both ways", "r1c1:12 1/r2/14 1/c4/12", "r2c4-2"},
		{"only in the row", "r1c1:12 1/r2/14", ""},
		{"four boxes", "r1c1:12 1/r5/14 1/c4/15", ""},
	})
}
