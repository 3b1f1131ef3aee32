package coach

import "testing"

func TestALSXYWing(t *testing.T) {
	checkExamples(t, ALSXYWing, []example{
		{"a set for a pincer", "r1c1:12 r1c5:14 r2c5:34 r5c1:23", "r2c1-3 r5c5-3"},
		{"the set has a digit to spare", "r1c1:12 r1c5:145 r2c5:34 r5c1:23", ""},
	})
}
