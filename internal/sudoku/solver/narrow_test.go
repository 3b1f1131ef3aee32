package solver

import (
	"math/rand/v2"
	"testing"

	"mulligan/internal/sudoku"
)

// The search would mend a narrowing that missed a rule, and only be slower. These tests would not.

func TestNarrowingLeavesNoSingleOrLockedCandidate(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 200 {
		puzzle := minimalPuzzle(rng)
		for name, s := range paths() {
			var b board
			var cells census
			b.load(&puzzle)
			if !s.narrow(&b, &b, &cells) {
				t.Fatalf("%s: %v was refuted", name, puzzle)
			}
			if missed := missedRule(&b); missed != "" {
				t.Fatalf("%s: %v is left with a %s", name, puzzle, missed)
			}
			if want := countByCell(&b); cells != want {
				t.Fatalf("%s: %v has census %x, want %x", name, puzzle, cells, want)
			}
		}
	}
}

func missedRule(b *board) string {
	for d := range sudoku.AllDigits.All() {
		var places, alone sudoku.CellSet
		for c := range sudoku.Cells {
			if digits := b.candidates(spotOf(c)); digits == d.Set() {
				places, alone = places.With(c), alone.With(c)
			} else if digits.Has(d) {
				places = places.With(c)
			}
		}
		for h := range sudoku.Houses {
			here := places.And(h.Cells())
			if (here.Len() == 1) == here.And(alone).IsEmpty() {
				return "single"
			}
			for _, other := range here.First().Houses() {
				if here.AndNot(other.Cells()).IsEmpty() && places.And(other.Cells()) != here {
					return "locked candidate"
				}
			}
		}
	}
	return ""
}

func countByCell(b *board) (cells census) {
	for c := range sudoku.Cells {
		at := spotOf(c)
		if b.candidates(at).Len() >= 2 {
			cells.open[at.band()] |= 1 << (at % 64)
		}
		if b.candidates(at).Len() >= 3 {
			cells.crowded[at.band()] |= 1 << (at % 64)
		}
	}
	return cells
}

func TestSeatingFindsCellsThatShareTooFewDigits(t *testing.T) {
	for h := range sudoku.Houses {
		for digits := 1; digits < 9; digits++ {
			var b board
			b.load(&sudoku.Grid{})
			house := houseSpots[h]
			var confined blame
			// Confining the last cells makes the first ones move out of their way.
			for n := 1; n <= digits+1; n++ {
				at := house[len(house)-n]
				b.flip(at, sudoku.AllDigits>>digits<<digits)
				confined[at] = 1
				var blamed blame
				if seated := b.seatsEveryHouse(&blamed); seated != (n <= digits) || !seated && blamed != confined {
					t.Fatalf("house %d, %d cells with %d digits: seated %v, blamed %v", h, n, digits, seated, blamed)
				}
			}
		}
	}
}
