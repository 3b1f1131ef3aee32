package coach

import "testing"

func TestXChain(t *testing.T) {
	checkExamples(t, XChain, []example{
		{"three strong links", "5/r1/14 5/r4/47 5/r7/27", "r23c2-5 r89c1-5"},
		{"a link with three places", "5/r1/14 5/r4/479 5/r7/27", ""},
	})
}
