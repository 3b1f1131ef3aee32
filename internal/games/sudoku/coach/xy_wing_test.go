package coach

import "testing"

func TestXYWing(t *testing.T) {
	checkExamples(t, XYWing, []example{
		{"row and column", "r1c1:12 r1c5:13 r5c1:23", "r5c5-3"},
		{"row and box", "r1c1:12 r1c5:13 r2c2:23", "r1c23-3 r2c456-3"},
		{"a pincer out of sight", "r1c1:12 r1c5:13 r5c2:23", ""},
	})
}
