package coach

import "testing"

func TestXYZWing(t *testing.T) {
	checkExamples(t, XYZWing, []example{
		{"row and box", "r1c1:123 r1c5:13 r2c2:23", "r1c23-3"},
		{"no cell sees all three", "r1c1:123 r1c5:13 r5c1:23", ""},
	})
}
