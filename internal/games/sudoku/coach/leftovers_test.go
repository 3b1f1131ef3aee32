package coach

import "testing"

func TestLawOfLeftovers(t *testing.T) {
	checkExamples(t, LawOfLeftovers, []example{
		{"one cell each", "r3c3~r4c1 r3c3:12", "r4c1-3456789"},
		{"a placed digit", "r3c3~r4c1 r4c1=7", "r3c3-12345689"},
		{"nothing is known", "r3c3~r4c1", ""},
	})
}
