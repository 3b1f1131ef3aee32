package coach

import "testing"

func TestRemotePair(t *testing.T) {
	checkExamples(t, RemotePair, []example{
		{"four cells", "r1c1:12 r1c5:12 r5c5:12 r5c9:12", "r1c9-12 r5c1-12"},
		{"three cells", "r1c1:12 r1c5:12 r5c5:12", ""},
		{"another pair on the way", "r1c1:12 r1c5:12 r5c5:13 r5c9:12", ""},
	})
}
