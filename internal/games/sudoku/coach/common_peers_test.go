package coach

import "testing"

func TestCommonPeers(t *testing.T) {
	checkExamples(t, CommonPeers, []example{
		{"a row's places seen along a diagonal", "x 5/r1/15", "r5c5-5"},
		{"a row's places in one cage", "r12c34+20 5/r1/34", "r2c34-5"},
		{"not on the classic board", "5/r1/12", ""},
	})
}
