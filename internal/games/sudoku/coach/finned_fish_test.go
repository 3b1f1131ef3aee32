package coach

import "testing"

func TestFinnedFish(t *testing.T) {
	checkExamples(t, FinnedFish, []example{
		{"finned X-wing", "5/r1/28 5/r5/289", "r46c8-5"},
		{"sashimi X-wing", "5/r1/28 5/r5/279", "r46c8-5"},
		{"finned swordfish", "5/r1/14 5/r4/47 5/r7/178", "r89c7-5"},
		{"fins in two boxes", "5/r1/28 5/r5/2589", ""},
	})
}
