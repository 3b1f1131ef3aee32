package coach

import (
	"slices"
	"testing"
)

// CheckChain requires every link of a step's chain to hold on this very board, and its ends to rule out what it removes.
func CheckChain(t *testing.T, b *Board, step Step) {
	t.Helper()
	for i, link := range step.Chain {
		from, to := link.From, link.To
		strong := b.placesIn(from.Digit, link.House) == from.Cells.Or(to.Cells)
		if !link.Set.IsEmpty() {
			strong = DigitsAmong(b.open(link.Set, b.layout.Digits())).Len() == link.Set.Len()+1 &&
				b.places[from.Digit].And(link.Set) == from.Cells && b.places[to.Digit].And(link.Set) == to.Cells
		}
		if !strong || i > 0 && !from.Cells.AndNot(b.clashing(step.Chain[i-1].To)[from.Digit]).IsEmpty() {
			t.Fatalf("%v: link %d does not hold: %+v", b.grid, i, step)
		}
	}
	if !slices.Equal(effectsOf(step), effectsOf(Step{Remove: b.victims(step.Chain, step.Technique == NiceLoop)})) {
		t.Fatalf("%v: the chain removes otherwise: %+v", b.grid, step)
	}
}
