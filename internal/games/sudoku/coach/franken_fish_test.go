package coach

import "testing"

func TestFrankenFish(t *testing.T) {
	checkExamples(t, FrankenFish, []example{
		{"two rows and a box", "5/r1/125 5/r9/125 5/b4/124578", "r2345678c5-5 r2378c12-5"},
		{"nothing is confined", "5/r1/125 5/r9/125", ""},
	})
}
