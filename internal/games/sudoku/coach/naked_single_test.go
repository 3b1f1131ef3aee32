package coach

import "testing"

func TestNakedSingle(t *testing.T) {
	checkExamples(t, NakedSingle, []example{
		{"eight digits in sight", "r1c2=1 r1c5=2 r1c9=3 r4c1=4 r8c1=5 r2c2=6 r3c3=7 r2c3=8", "r1c1=9"},
		{"after eliminations", "r5c6:3", "r5c6=3"},
		{"two candidates", "r5c6:34", ""},
	})
}
