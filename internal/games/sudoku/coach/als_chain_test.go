package coach

import "testing"

func TestALSChain(t *testing.T) {
	checkExamples(t, ALSChain, []example{
		{"four sets", "r1c1:12 r1c5:24 r2c5:34 r5c5:35 r5c9:15", "r1c9-1 r5c1-1"},
		{"a broken link", "r1c1:12 r1c5:24 r2c5:34 r5c5:356 r5c9:15", ""},
	})
}
