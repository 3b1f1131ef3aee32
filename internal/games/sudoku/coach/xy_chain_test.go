package coach

import "testing"

func TestXYChain(t *testing.T) {
	checkExamples(t, XYChain, []example{
		{"four cells", "r1c1:12 r1c5:23 r5c5:34 r5c9:14", "r1c9-1 r5c1-1"},
		{"ends on another digit", "r1c1:12 r1c5:23 r5c5:34 r5c9:45", ""},
	})
}

func TestTheShortestChainWins(t *testing.T) {
	const fiveCells, fourCells = "r1c1:12 r1c4:23 r4c4:34 r4c7:45 r7c7:15", " r9c9:67 r9c5:78 r5c5:89 r5c2:69"
	b := sketch(fiveCells + fourCells)
	step, err := Next(t.Context(), &b)
	if err != nil || step.Technique != XYChain || step.Cells.Len() != 4 {
		t.Errorf("got %v of %d cells, %v; want the XY-chain of 4", step.Technique, step.Cells.Len(), err)
	}
}
