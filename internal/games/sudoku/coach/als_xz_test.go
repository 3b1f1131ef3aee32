package coach

import "testing"

func TestALSXZ(t *testing.T) {
	checkExamples(t, ALSXZ, []example{
		{"three cells and two", "r1c1:134 r1c5:234 r1c9:34 r5c1:15 r5c7:25", "r1c7-2 r5c5-2"},
		{"the link's digit has a place out of sight", "r1c1:134 r1c5:234 r1c9:34 r5c1:15 r5c7:125", ""},
	})
}
