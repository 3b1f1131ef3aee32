package coach

import "testing"

func TestSueDeCoq(t *testing.T) {
	checkExamples(t, SueDeCoq, []example{
		{"two cells with four digits", "r1c1:1234 r1c2:1234 r1c5:12 r2c1:34", "r1c46789-12 r1c3-1234 r2c23-34 r3c123-34"},
		{"the wings share a digit", "r1c1:1234 r1c2:1234 r1c5:12 r2c1:23", ""},
	})
}
