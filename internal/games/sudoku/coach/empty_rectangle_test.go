package coach

import "testing"

func TestEmptyRectangle(t *testing.T) {
	checkExamples(t, EmptyRectangle, []example{
		{"pair in a column", "5/b1/12347 5/c5/18", "r8c1-5"},
		{"pair in a row", "5/b1/2468 5/r7/29", "r2c9-5"},
		{"a place off the cross", "5/b1/123457 5/c5/18", ""},
	})
}
