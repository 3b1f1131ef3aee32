package solver

import (
	"math/bits"
	"slices"
)

// likeness says which states the search takes for one: those that differ only in the order of the
// columns with nothing buried, and in having the twins of some pairs in each other's places.
// It holds the first card of each such pair.
//
// Twins play alike until one can go home. So a search that ends without a win is a proof unless
// that came about for one of these pairs, and must otherwise be repeated with the pair told apart.
// A win needs no such care: the search plays on real states.
type likeness set

const allTwins = likeness((blacks | reds) & deck)

// blur puts the first twin in place of the second, unless s has both.
func (l likeness) blur(s set) set { return s - s>>1&set(l)&^s }

// hash is equal for states that are alike.
func (l likeness) hash(s *state) uint32 {
	mix := func(s set, factor uint64) uint64 {
		high, low := bits.Mul64(uint64(s), factor)
		return high ^ low
	}
	sum := mix(l.blur(s.cells), 0xd6e8feb86659fd93)
	for _, run := range &s.runs {
		sum += mix(l.blur(run), 0x9e3779b97f4a7c15)
	}
	return uint32(sum>>32 ^ sum)
}

func (l likeness) alike(a, b *state) bool {
	if a.home != b.home || a.depths != b.depths || l.blur(a.cells) != l.blur(b.cells) {
		return false
	}
	var ours, theirs [columns]set
	count := 0
	for column := range columns {
		one, other := l.blur(a.runs[column]), l.blur(b.runs[column])
		if one == other {
			continue
		}
		if a.depths[column] > 0 {
			return false
		}
		ours[count], theirs[count] = one, other
		count++
	}
	if count > 0 {
		slices.Sort(ours[:count])
		slices.Sort(theirs[:count])
	}
	return ours == theirs
}
