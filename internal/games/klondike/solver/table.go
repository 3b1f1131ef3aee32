package solver

// table is a set of keys, none of them 0, that grows by splitting one small page at a time
// (extendible hashing). So it leaves no garbage, its cap holds while it grows, and it never
// stalls a browser.
type table struct {
	directory []*page // by the low bits of the hash
	pages     int
	maxPages  int
}

const (
	slotBits  = 11
	pageSlots = 1 << slotBits
	pageLoad  = pageSlots * 3 / 4
	pageBytes = 8*pageSlots + 128 // with its header and its share of the directory
)

type page struct {
	slots *[pageSlots]uint64
	used  int
	depth uint // how many low bits of the hash its keys share
}

func hash(key uint64) uint64 {
	key = (key ^ key>>32) * 0x9e3779b97f4a7c15
	key = (key ^ key>>29) * 0xbf58476d1ce4e5b9
	return key ^ key>>32
}

// reset empties the table and gives back all but one page.
func (t *table) reset() {
	if t.pages == 0 {
		t.directory = []*page{{slots: new([pageSlots]uint64)}}
	}
	first := t.directory[0]
	clear(first.slots[:])
	first.used, first.depth = 0, 0
	t.directory, t.pages = []*page{first}, 1
}

func (t *table) pageOf(hash uint64) *page { return t.directory[hash&uint64(len(t.directory)-1)] }

// slot is where key is or would go.
func (p *page) slot(key, hash uint64) *uint64 {
	for i := hash >> (64 - slotBits); ; i++ {
		if slot := &p.slots[i%pageSlots]; *slot == key || *slot == 0 {
			return slot
		}
	}
}

func (t *table) has(key uint64) bool {
	h := hash(key)
	return *t.pageOf(h).slot(key, h) != 0
}

// add reports false if the table is full.
func (t *table) add(key uint64) bool {
	h := hash(key)
	for t.pageOf(h).used == pageLoad {
		if t.pages >= t.maxPages {
			return false
		}
		t.split(h)
	}
	t.put(key, h)
	return true
}

func (t *table) put(key, hash uint64) {
	p := t.pageOf(hash)
	if slot := p.slot(key, hash); *slot == 0 {
		*slot = key
		p.used++
	}
}

// split shares the keys of a hash's page with a new page.
func (t *table) split(h uint64) {
	old := t.pageOf(h)
	bit := uint64(1) << old.depth
	if bit == uint64(len(t.directory)) {
		t.directory = append(t.directory, t.directory...)
	}
	keys := *old.slots
	clear(old.slots[:])
	old.used = 0
	old.depth++
	sibling := &page{slots: new([pageSlots]uint64), depth: old.depth}
	t.pages++
	for i := h&(bit-1) | bit; i < uint64(len(t.directory)); i += 2 * bit {
		t.directory[i] = sibling
	}
	for _, key := range &keys {
		if key != 0 {
			t.put(key, hash(key))
		}
	}
}
