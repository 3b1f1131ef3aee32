package coach

import "testing"

func TestRuleOf45(t *testing.T) {
	checkExamples(t, RuleOf45, []example{
		{"an innie", "r1c1234+20 r1c5678+18", "r1c9=7"},
		{"an outie", "r1c1234+20 r1c5678+18 r12c9+10", "r1c9=7 r2c9=3"},
		{"a placed digit counts", "r1c1234+20 r1c567+15 r1c8=3", "r1c9=7"},
		{"two cells are left", "r1c1234+20 r1c567+15", ""},
	})
}
