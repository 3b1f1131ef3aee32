package coach

import "testing"

func TestSkyscraper(t *testing.T) {
	checkExamples(t, Skyscraper, []example{
		{"on rows", "5/r1/14 5/r5/15", "r23c5-5 r46c4-5"},
		{"on columns", "5/c1/14 5/c5/15", "r5c23-5 r4c46-5"},
		{"an X-wing", "5/r1/14 5/r5/14", ""},
		{"no common ground", "5/r1/14 5/r5/25", ""},
	})
}
