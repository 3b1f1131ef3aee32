package solver

import "unsafe"

const pageSize = 1 << 10

// paged is a list that grows a page at a time, so that it never copies and leaves no garbage.
type paged[T any] struct {
	pages []*[pageSize]T
	len   int32
}

func (l *paged[T]) at(i int32) *T { return &l.pages[uint32(i)/pageSize][uint32(i)%pageSize] }

// reserve makes the places up to len+count usable.
func (l *paged[T]) reserve(count int32) {
	if int(l.len+count) > len(l.pages)*pageSize {
		l.pages = append(l.pages, new([pageSize]T))
	}
}

func (l *paged[T]) bytes() int { return len(l.pages) * int(unsafe.Sizeof(*l.pages[0])) }

// table finds the node of a state. It compares the states themselves, so equal hashes never pass for a proof.
type table struct{ slots []slot }

type slot struct {
	hash uint32
	node int32 // counted from 1; 0 in an empty slot
}

const firstSlots = 1 << 9

func (t *table) bytes() int { return cap(t.slots) * int(unsafe.Sizeof(slot{})) }

func (t *table) reset() {
	if t.slots == nil {
		t.slots = make([]slot, firstSlots)
	}
	t.slots = t.slots[:firstSlots]
	clear(t.slots)
}

// find gives the slot that holds s, or the empty one where it belongs.
func (t *table) find(s *state, hash uint32, l likeness, nodes *paged[node]) *slot {
	for i, mask := hash, uint32(len(t.slots)-1); ; i++ {
		if at := &t.slots[i&mask]; at.node == 0 || at.hash == hash && l.alike(s, &nodes.at(at.node-1).state) {
			return at
		}
	}
}

// grow doubles the table and enters the nodes again.
func (t *table) grow(nodes *paged[node]) {
	size := 2 * len(t.slots)
	if size > cap(t.slots) {
		t.slots = make([]slot, size)
	} else {
		t.slots = t.slots[:size]
		clear(t.slots)
	}
	mask := uint32(size - 1)
	for index := range nodes.len {
		hash := nodes.at(index).hash
		i := hash
		for t.slots[i&mask].node != 0 {
			i++
		}
		t.slots[i&mask] = slot{hash, index + 1}
	}
}
