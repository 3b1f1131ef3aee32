package coach

import "testing"

func TestAIC(t *testing.T) {
	checkExamples(t, AIC, []example{
		{"ends on one digit", "r1c1:12 2/c5/15 3/r5/59 r9c9:13", "r1c9-1 r9c1-1"},
		{"ends on two digits", "1/r1/15 2/c5/15 3/r5/15", "r1c1-3 r5c1-1"},
		{"a broken link", "1/r1/15 2/c5/159 3/r5/15", ""},
	})
}
