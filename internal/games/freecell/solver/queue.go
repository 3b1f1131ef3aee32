package solver

import "math/bits"

const (
	buckets     = 1 << 12
	bucketWidth = 4   // in points of score
	scoreFloor  = 256 // in buckets: room for scores below zero

	// mostMoves is more than any state has: 4 cells and 8 columns to 4 places each, and 16 ways to build.
	mostMoves = 64
)

// queue holds the moves not yet tried. It gives the one with the lowest score, and the newest among equals.
// A move is played only when its turn comes, which for most is never.
type queue struct {
	entries paged[entry]
	spare   int32 // a list of entries to use again; entry 0 ends every list
	heads   [buckets]int32
	filled  [buckets / 64]uint64 // the buckets whose head is in use
	words   uint64               // the words of filled that are not 0
}

type entry struct {
	next, parent int32
	move         move
}

func (q *queue) reset() {
	q.entries.len, q.spare, q.words = 1, 0, 0
	clear(q.filled[:])
}

// push needs a place reserved in entries.
func (q *queue) push(score, parent int32, m move) {
	bucket := uint32(min(max(score/bucketWidth+scoreFloor, 0), buckets-1)) % buckets
	next := q.heads[bucket] & -int32(q.filled[bucket/64]>>(bucket%64)&1)
	q.filled[bucket/64] |= 1 << (bucket % 64)
	q.words |= 1 << (bucket / 64)
	index := q.spare
	if index == 0 {
		index = q.entries.len
		q.entries.len++
	} else {
		q.spare = q.entries.at(index).next
	}
	*q.entries.at(index), q.heads[bucket] = entry{next, parent, m}, index
}

func (q *queue) empty() bool { return q.words == 0 }

func (q *queue) pop() (parent int32, m move) {
	word := bits.TrailingZeros64(q.words) % 64
	bucket := (word*64 + bits.TrailingZeros64(q.filled[word])) % buckets
	index := q.heads[bucket]
	e := q.entries.at(index)
	q.heads[bucket] = e.next
	if e.next == 0 {
		q.filled[word] &= q.filled[word] - 1
		if q.filled[word] == 0 {
			q.words &= q.words - 1
		}
	}
	e.next, q.spare = q.spare, index
	return e.parent, e.move
}
