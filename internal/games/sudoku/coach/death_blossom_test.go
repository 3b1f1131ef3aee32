package coach

import "testing"

func TestDeathBlossom(t *testing.T) {
	checkExamples(t, DeathBlossom, []example{
		{"three petals", "r5c5:123 r5c1:19 r5c2:29 r4c5:39", "r4c123-9 r5c46-9"},
		{"a petal is missing", "r5c5:1234 r5c1:19 r5c2:29 r4c5:39", ""},
	})
}
