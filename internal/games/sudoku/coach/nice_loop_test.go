package coach

import "testing"

func TestNiceLoop(t *testing.T) {
	checkExamples(t, NiceLoop, []example{
		{"weak links in cells", "1/r1/15 2/c5/15 3/r5/15 4/c1/15", "r1c1-2356789 r1c5-3456789 r5c5-1456789 r5c1-1256789"},
		{"with a group", "5/r1/125 5/c3/25 5/c7/59 5/c6/29", "r23c1245-5 r2c89-5 r59c124589-5"},
		{"the ends do not meet", "1/r1/15 2/c5/15 3/r5/25", ""},
	})
}
