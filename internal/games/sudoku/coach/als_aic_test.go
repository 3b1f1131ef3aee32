package coach

import "testing"

func TestALSAIC(t *testing.T) {
	checkExamples(t, ALSAIC, []example{
		{"the set has a digit to spare", "1/c1/15 r1c5:134 r2c5:234 r3c5:345 2/c9/25", ""},
		{"a set between pairs of places", "1/c1/15 r1c5:134 r2c5:234 r3c5:34 2/c9/25", "r5c1-2 r5c9-1"},
	})
}
