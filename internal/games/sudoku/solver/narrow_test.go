package solver

import (
	"math/rand/v2"
	"testing"

	"mulligan/internal/games/sudoku"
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

func TestSubsetsOfEverySizeInEveryHouse(t *testing.T) {
	for h, house := range houseSpots {
		for size := 1; size < 9; size++ {
			subset := sudoku.AllDigits >> (9 - size)
			// Confining the last cells makes the first ones move out of their way.
			others, confined := house[:9-size], house[9-size:]
			var exact board
			var want, blamed blame
			exact.load(&sudoku.Grid{})
			for _, at := range confined {
				exact.flip(at, sudoku.AllDigits&^subset)
				want[at] = 1
			}
			overfull := exact
			overfull.flip(others[0], sudoku.AllDigits&^subset)
			want[others[0]] = 1

			if !exact.removeSubsets(&blamed) ||
				exact.candidates(confined[0]) != subset || exact.candidates(others[0]) != sudoku.AllDigits&^subset {
				t.Fatalf("house %d: a subset of %d was not applied", h, size)
			}
			if overfull.removeSubsets(&blamed) || blamed != want {
				t.Fatalf("house %d: %d cells with %d digits were not blamed", h, size+1, size)
			}
		}
	}
}
