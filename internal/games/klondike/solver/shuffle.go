package solver

// shuffler explores the ways of moving cards between columns and foundations that can be
// undone. All the states that it finds are won or lost together, so the search takes them as one.
type shuffler struct {
	found []shuffle
	seen  [1 << 16 / 64]uint64 // by set.heights
}

// shuffle is a state of the foundations, one card away from that at index from.
type shuffle struct {
	home          set
	open, fitting set
	from          int
}

// explore lists the foundations that s can shuffle to, nearest first. The list lasts until the next call.
func (w *shuffler) explore(s state) []shuffle {
	w.found = append(w.found[:0], shuffle{home: s.home})
	for i := 0; i < len(w.found); i++ {
		s.home = w.found[i].home
		open := s.open()
		fitting := s.fitting(open)
		w.found[i].open, w.found[i].fitting = open, fitting
		// A safe card stays home: no column needs it.
		cards := s.rising(open) | s.home.tops()&fitting&^s.home.safe()
		if i == 0 {
			if cards == 0 {
				return w.found
			}
			w.visit(s.home)
		}
		for cards &^= s.home ^ w.found[w.found[i].from].home; cards != 0; cards = cards.rest() {
			if home := s.home ^ cards.first().set(); w.visit(home) {
				w.found = append(w.found, shuffle{home: home, from: i})
			}
		}
	}
	for i := range w.found {
		w.seen[w.found[i].home.heights()/64] = 0
	}
	return w.found
}

// visit reports whether home is new.
func (w *shuffler) visit(home set) bool {
	index := home.heights()
	word, bit := &w.seen[index/64], uint64(1)<<(index%64)
	fresh := *word&bit == 0
	*word |= bit
	return fresh
}
