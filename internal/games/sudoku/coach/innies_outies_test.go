package coach

import "testing"

func TestInniesOuties(t *testing.T) {
	checkExamples(t, InniesOuties, []example{
		{"two innies", "r1c1234+22 r1c567+19", "r1c89-2456789"},
		{"outies that cannot see each other may be equal", "r12c1+10 r2c2345+14 r2c678+14 r23c9+9 r2c1:9", "r1c1-23456789 r3c9-23456789 r2c9-12345679"},
		{"no cage lies inside", "r12c1+10", ""},
	})
}
