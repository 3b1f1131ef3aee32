package coach

import (
	"iter"
	"math/bits"

	"mulligan/internal/games/sudoku"
)

// slots is a set drawn from nine things counted from 0: the cells of a house, the
// digits, or the houses of one kind. For digits it has the bits of a DigitSet.
type slots uint16

func (s slots) len() int   { return bits.OnesCount16(uint16(s)) }
func (s slots) first() int { return bits.TrailingZeros16(uint16(s)) }
func (s slots) last() int  { return bits.Len16(uint16(s)) - 1 }

func (s slots) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

// cellsAt reads the slots as cells of h.
func (g *geometry) cellsAt(s slots, h sudoku.House) sudoku.CellSet {
	var cells sudoku.CellSet
	for slot := range s.all() {
		cells = cells.With(g.members[h][slot])
	}
	return cells
}

// houses reads the slots as houses of one kind.
func (s slots) houses(kind sudoku.HouseKind) []sudoku.House {
	houses := make([]sudoku.House, 0, s.len())
	for slot := range s.all() {
		houses = append(houses, kind.House(slot))
	}
	return houses
}

// span is every cell of the houses of one kind in the slots.
func (g *geometry) span(s slots, kind sudoku.HouseKind) sudoku.CellSet {
	var cells sudoku.CellSet
	for slot := range s.all() {
		cells = cells.Or(g.cellsOf(kind.House(slot)))
	}
	return cells
}

// confined visits every way to pick size of the sets, none of them empty, whose union
// has at most room members. Subsets, fish and almost locked sets are all this search.
func confined(sets []slots, size, room int, visit func(picked, union slots)) {
	var extend func(from int, picked, union slots)
	extend = func(from int, picked, union slots) {
		if picked.len() == size {
			visit(picked, union)
			return
		}
		for i := from; i < len(sets); i++ {
			if sets[i] != 0 && (union|sets[i]).len() <= room {
				extend(i+1, picked|1<<i, union|sets[i])
			}
		}
	}
	extend(0, 0, 0)
}
