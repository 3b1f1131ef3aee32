package solver

import (
	"context"
	"slices"
)

// glance plays the loosest relaxed game, in which any card still in the talon can be used at
// any time and put back afterwards. Its only states are those of state.dug, so it is quick
// enough to be asked about every state of the other searches. It finds the cards that block
// one another in their columns, and those that a card from the talon has shut in.
type glance struct {
	arranger
	notes []note // by state.dug
}

// note remembers recent verdicts for one state.dug. More spare cards never hurt,
// so a verdict holds for many other talons.
type note struct {
	wins  [2]set // won with at least these spare cards
	loses [2]set // lost with at most these
}

// noted marks the sets of a note that are in use. It is no card, and counts as always spare.
const noted set = 1 << 63

// wake makes room for the notes, unless the game has them already.
func (g *glance) wake(size int) {
	if len(g.notes) == 0 {
		g.notes = slices.Grow(g.notes, size)[:size]
		clear(g.notes)
	}
}

// hopeless reports whether a glance proves s lost. Until it is woken it proves nothing.
func (x *search) hopeless(ctx context.Context, s state) bool {
	if len(x.glance.notes) == 0 {
		return false
	}
	x.glance.spare = x.stock &^ s.Out
	return x.glanceAt(ctx, s) == 0
}

// glanceAt gives the spare cards that a win from s relies on leaving out, or 0 if s is lost.
func (x *search) glanceAt(ctx context.Context, s state) set {
	if s.Anchors == 0 {
		return noted
	}
	g := &x.glance
	n, spare := &g.notes[s.dug], g.spare|noted
	for i := range n.wins {
		if n.wins[i] != 0 && n.wins[i]&^spare == 0 {
			return n.wins[i]
		}
		if spare&^n.loses[i] == 0 {
			return 0
		}
	}
	x.work++
	x.checkCancelled(ctx) // a glance always runs to its end, which is some milliseconds at worst
	home := (s.free() | g.spare).Prefix()
	for cards := forced(s.Anchors, s.Anchors, home); cards != 0; {
		c := x.deepest(cards)
		cards &^= c.Set()
		g.ways = g.ways[:0]
		g.arrange(&s, home, c)
		if len(g.ways) == 0 {
			continue
		}
		leftOut := g.spare &^ g.ways[0].home &^ g.ways[0].loose
		if later := x.glanceAt(ctx, x.uncover(s, c)); later != 0 {
			n.wins = [2]set{leftOut | later, n.wins[0]}
			return n.wins[0]
		}
	}
	n.loses = [2]set{spare, n.loses[0]}
	return 0
}

// forced narrows cards down to one that is harmless and can safely go home, if there is any.
// Such a card is better at home than anywhere else (see Set.Safe), so nothing else need be tried.
func forced(cards, harmless, home set) set {
	if safe := harmless & home.Next() & home.Safe(); safe != 0 {
		return safe.First().Set()
	}
	return cards
}

// deepest picks the card that lies on most others.
func (l *layout) deepest(cards set) card {
	best := cards.First()
	for cards = cards.Rest(); cards != 0; cards = cards.Rest() {
		if c := cards.First(); l.depth[c] > l.depth[best] {
			best = c
		}
	}
	return best
}
