package packed

import (
	"slices"

	"mulligan/internal/games/klondike/solver/plan"
)

// Shuffler explores the ways of moving cards between columns and foundations that can be
// undone. All the tables that it finds are won or lost together, so a search takes them as one.
// A list that it returns lasts until its next call.
type Shuffler struct {
	found []Shuffle
	seen  [AllHeights/64 + 1]uint64 // by Set.Heights
}

// Shuffle is a state of the foundations, one card away from that at index from.
type Shuffle struct {
	Home          Set
	Open, Fitting Set
	// ToHome and ToColumn hold the cards worth moving for good from here. Only Offers fills them in.
	ToHome, ToColumn Set

	canHome, canColumn Set
	from               int
}

// Explore lists the foundations that t can shuffle to, nearest first.
func (w *Shuffler) Explore(t Table) []Shuffle {
	w.found = append(w.found[:0], Shuffle{Home: t.Home})
	for i := 0; i < len(w.found); i++ {
		t.Home = w.found[i].Home
		open := t.Open()
		fitting := t.Fitting(open)
		w.found[i].Open, w.found[i].Fitting = open, fitting
		// A safe card stays home: no column needs it.
		cards := t.Rising(open) | t.Home.Tops()&fitting&^t.Home.Safe()
		if i == 0 {
			if cards == 0 {
				return w.found
			}
			w.visit(t.Home)
		}
		for cards &^= t.Home ^ w.found[w.found[i].from].Home; cards != 0; cards = cards.Rest() {
			if home := t.Home ^ cards.First().Set(); w.visit(home) {
				w.found = append(w.found, Shuffle{Home: home, from: i})
			}
		}
	}
	for i := range w.found {
		w.seen[w.found[i].Home.Heights()/64] = 0
	}
	return w.found
}

// visit reports whether home is new.
func (w *Shuffler) visit(home Set) bool {
	index := home.Heights()
	word, bit := &w.seen[index/64], uint64(1)<<(index%64)
	fresh := *word&bit == 0
	*word |= bit
	return fresh
}

// Sources says which cards can leave their place, besides the anchors.
type Sources struct {
	Reachable Set // the cards of the talon that drawing can show
	Harmless  Set // those of them whose taking puts no other out of reach
	Floor     Set // the anchors that cover no card
}

// Offers is Explore with the moves that cannot be undone: those of an anchor or a card of the talon.
// A harmless card that can safely go home is better there than anywhere else, so it is offered alone.
func (w *Shuffler) Offers(t Table, from Sources) []Shuffle {
	shuffles := w.Explore(t)
	for i := range shuffles {
		sh := &shuffles[i]
		movable := t.Anchors | from.Reachable
		// An anchor on the table gains nothing by moving but an empty column,
		// so it can wait until a king is ready and has no other.
		if sh.Fitting&Kings != 0 || (movable|sh.Home)&Kings == 0 {
			movable &^= from.Floor
		}
		sh.canHome, sh.canColumn = sh.Home.Next()&(t.Anchors&sh.Open|from.Reachable), movable&sh.Fitting
		if safe := sh.canHome & sh.Home.Safe() & (t.Anchors | from.Harmless); safe != 0 {
			for j := range i {
				shuffles[j].ToHome, shuffles[j].ToColumn = 0, 0
			}
			sh.ToHome = safe.First().Set()
			return shuffles[:i+1]
		}
		// A card that can go home can come down from there to the same column.
		sh.ToHome, sh.ToColumn = sh.canHome, sh.canColumn&^sh.canHome
		if i > 0 {
			// The same move from the neighbouring shuffle gives a neighbouring result.
			sh.ToHome &^= shuffles[sh.from].canHome
			sh.ToColumn &^= shuffles[sh.from].canColumn
		}
	}
	return shuffles
}

// StepsTo appends the fewest steps that give t other foundations, which Explore must list.
func (w *Shuffler) StepsTo(steps []plan.Step, t Table, home Set) []plan.Step {
	if t.Home == home {
		return steps
	}
	start, shuffles := len(steps), w.Explore(t)
	for i := slices.IndexFunc(shuffles, func(sh Shuffle) bool { return sh.Home == home }); i > 0; i = shuffles[i].from {
		now, before := shuffles[i].Home, shuffles[shuffles[i].from].Home
		steps = append(steps, plan.Step{Card: (now ^ before).First().Real(), Home: now > before})
	}
	slices.Reverse(steps[start:])
	return steps
}
