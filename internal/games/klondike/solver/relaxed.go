package solver

import (
	"context"
	"math/bits"
	"slices"

	"mulligan/internal/analysis"
)

// relaxed plays a game that allows all that the real one does and more, so losing it proves
// the real one lost. Cards in play rearrange themselves freely (see arranger). Only the front
// of the talon is drawn by the rules; the other cards are spare: each comes out just when a
// move needs it as a parent, and then stays out. That spares the search the many orders and
// choices of talon cards that have nothing to do with why the game is lost.
//
// Which cards of the front can be reached does not depend on those behind it, but for the
// last one, which shows whenever its neighbour is played. So that one counts as always in reach.
type relaxed struct {
	arranger
	front int // how many places of layout.row the front has
	back  set // the cards behind it
}

// relax sets up the relaxed game whose front has some size.
func (x *search) relax(front int) {
	x.relaxed.front, x.relaxed.back = front, 0
	for place := front; place < x.stock.Count(); place++ {
		x.relaxed.back |= x.row[place].Set()
	}
}

// refute searches the relaxed game. Only Unwinnable says anything about the real one.
func (x *search) refute(ctx context.Context, s state) analysis.Verdict {
	r := &x.relaxed
	front := s.talon & (1<<r.front - 1)
	if s.Anchors == 0 && front == 0 {
		return analysis.Winnable
	}
	if int(s.cursor) >= bits.OnesCount32(front) {
		s.cursor = 0
	}
	home := (s.free() | r.back).Prefix()
	// Safe cards are never in the way, so whether they came out is not worth telling apart.
	settled := home & home.Safe() & r.back
	s = x.withdraw(s, settled)
	key := s.relaxedKey(r.front)
	if x.lost.has(key) {
		return analysis.Unwinnable
	}
	x.work += stateWork
	if x.spent(ctx) {
		return analysis.Unknown
	}
	if x.hopeless(ctx, s) {
		return analysis.Unwinnable
	}
	cards := forced(s.Anchors|x.reachable(front, s.cursor), s.Anchors|x.skippable(front, s.cursor), home)
	for cards != 0 {
		c := x.deepest(cards)
		cards &^= c.Set()
		if verdict := x.refuteMove(ctx, s, home, c); verdict != analysis.Unwinnable {
			return verdict
		}
	}
	return x.prove(key)
}

// refuteMove tries each way of moving c, unless another uses only some of its spare cards.
func (x *search) refuteMove(ctx context.Context, s state, home set, c card) analysis.Verdict {
	r := &x.relaxed
	spare, first := r.back&^s.Out, len(r.ways)
	r.spare, r.counted = spare, spare
	r.arrange(&s, home, c)
	for i, last := first, len(r.ways); i < last; i++ {
		used := r.ways[i].loose & spare
		if slices.ContainsFunc(r.ways[first:last], func(w way) bool { return w.loose&spare != used && w.loose&spare&^used == 0 }) {
			continue
		}
		if verdict := x.refute(ctx, x.withdraw(x.lift(s, c), used)); verdict != analysis.Unwinnable {
			return verdict
		}
	}
	r.ways = r.ways[:first]
	return analysis.Unwinnable
}

// withdraw brings spare cards out of the talon, if they are still there.
func (l *layout) withdraw(s state, cards set) state {
	for cards &^= s.Out; cards != 0; cards = cards.Rest() {
		s.Out |= cards.First().Set()
		s.talon &^= 1 << l.place[cards.First()]
	}
	return s
}
