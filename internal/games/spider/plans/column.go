package plans

import (
	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
)

// columnID is an index in a store. The first few have no face-up card, and are their count of face-down ones.
type columnID int32

const emptyColumn columnID = 0

const mostHidden = 5

// column is a run on top of a shorter column.
type column struct {
	below  columnID
	head   cards.Card // the run's highest card
	high   cards.Rank // its rank
	low    cards.Rank // that of the top card; 0 if no card is face up
	hidden uint8
	linked bool // the head lies on a card of the next rank, in another suit
	scored bool // sums and outline are filled in
	hash   uint64
	outline
	sums sums
}

func (c *column) length() uint8 { return uint8(c.high-c.low) + 1 }

// isTurning reports whether the column's top card is about to turn up.
func (c *column) isTurning() bool { return c.low == 0 && c.hidden > 0 }

// store holds each column of a search once.
type store struct {
	columns []column
	ids     table
}

func (s *store) reset() {
	s.columns = s.columns[:0]
	s.ids.reset()
	for hidden := range uint8(mostHidden + 1) {
		s.columns = append(s.columns, column{hidden: hidden, hash: mix(uint64(hidden) + 1)})
	}
}

// push lays a run on a column. It reports whether that finished a run, which has then left.
func (s *store) push(on columnID, head cards.Card, length uint8) (id columnID, finished bool) {
	under := &s.columns[on]
	linked := under.low == head.Rank()+1
	if linked && under.head.Suit() == head.Suit() {
		on, head, length, linked = under.below, under.head, length+under.length(), under.linked
	}
	if int(length) == spider.RunLength {
		return on, true
	}
	hash := mix(s.columns[on].hash + uint64(head)<<8 + uint64(length))
	index, known := s.ids.add(hash, int32(len(s.columns)))
	if !known {
		high := head.Rank()
		s.columns = append(s.columns, column{
			below: on, head: head, high: high, low: high + 1 - cards.Rank(length), hidden: s.columns[on].hidden, linked: linked, hash: hash,
		})
	}
	return columnID(index), false
}

// read stores what shows of a column.
func (s *store) read(p *spider.Position, pile spider.Pile) columnID {
	id, up := columnID(p.FaceDown[pile]), p.FaceUp(pile)
	for len(up) > 0 {
		length := 1
		for length < len(up) && spider.Follows(up[length].Face(), up[length-1].Face()) {
			length++
		}
		id, _ = s.push(id, up[0].Face(), uint8(length))
		up = up[length:]
	}
	return id
}

func mix(x uint64) uint64 {
	x = (x ^ x>>31) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	return x ^ x>>32
}

// table maps hashes to indexes. Unlike a map, it is emptied at no cost, which happens thousands of times a second.
type table struct {
	slots []slot
	round uint32
	count int
}

type slot struct {
	hash  uint64
	round uint32
	index int32
}

func (t *table) reset() { t.round, t.count = t.round+1, 0 }

// add gives the index of a hash, which is the one offered unless the hash is known.
func (t *table) add(hash uint64, index int32) (int32, bool) {
	if 2*t.count >= len(t.slots) {
		t.grow()
	}
	for i := hash; ; i++ {
		s := &t.slots[i&uint64(len(t.slots)-1)]
		if s.round != t.round {
			*s, t.count = slot{hash, t.round, index}, t.count+1
			return index, false
		}
		if s.hash == hash {
			return s.index, true
		}
	}
}

func (t *table) grow() {
	old := t.slots
	t.slots, t.count = make([]slot, max(1024, 2*len(old))), 0
	for _, s := range old {
		if s.round == t.round {
			t.add(s.hash, s.index)
		}
	}
}
