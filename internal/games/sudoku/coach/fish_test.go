package coach

import "testing"

func TestXWing(t *testing.T) {
	checkExamples(t, XWing, []example{
		{"on rows", "5/r1/28 5/r5/28", "r2346789c28-5"},
		{"on columns", "5/c1/28 5/c5/28", "r28c2346789-5"},
		{"a corner out of line", "5/r1/28 5/r5/27", ""},
	})
}

func TestSwordfish(t *testing.T) {
	checkExamples(t, Swordfish, []example{
		{"two places a row", "5/r1/14 5/r4/47 5/r7/17", "r235689c147-5"},
		{"four columns", "5/r1/14 5/r4/47 5/r7/18", ""},
	})
}

func TestJellyfish(t *testing.T) {
	checkExamples(t, Jellyfish, []example{
		{"two places a row", "5/r1/13 5/r3/35 5/r5/57 5/r7/17", "r24689c1357-5"},
	})
}
