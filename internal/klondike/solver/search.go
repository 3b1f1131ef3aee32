package solver

import (
	"context"
	"slices"

	"mulligan/internal/klondike"
	"mulligan/internal/klondike/solver/plan"
	"mulligan/internal/pace"
)

// yieldEvery is about 0.2 ms of work.
const yieldEvery = 2048

// search is a depth-first search over moves that cannot be undone.
type search struct {
	layout
	lost     table // states proven lost
	shuffler shuffler
	offers   []offer
	moves    []move   // a stack: the moves of each state on the path
	keys     []uint64 // a stack: the keys of each state on the path
	path     []move   // the winning moves, last first

	states, limit, nextYield int64
}

func (x *search) visit(ctx context.Context, s state) klondike.Verdict {
	if s.won() {
		return klondike.Winnable
	}
	if s.raise(); x.lost.has(s.key()) {
		return klondike.Unwinnable
	}
	if x.spent(ctx) {
		return klondike.Unknown
	}
	firstMove, firstKey := len(x.moves), len(x.keys)
	x.expand(s)
	for len(x.moves) > firstMove {
		m := x.popBest(firstMove)
		if verdict := x.visit(ctx, x.after(s, m)); verdict != klondike.Unwinnable {
			x.path = append(x.path, m)
			return verdict
		}
	}
	for _, key := range x.keys[firstKey:] {
		if !x.lost.add(key) {
			return klondike.Unknown
		}
	}
	x.keys = x.keys[:firstKey]
	return klondike.Unwinnable
}

func (x *search) spent(ctx context.Context) bool {
	if x.states >= x.nextYield {
		x.nextYield = x.states + yieldEvery
		if pace.Yield(ctx) != nil {
			return true
		}
	}
	return x.states >= x.limit
}

func (x *search) popBest(first int) move {
	best, last := first, len(x.moves)-1
	for i := first + 1; i <= last; i++ {
		if x.moves[i].merit > x.moves[best].merit {
			best = i
		}
	}
	m := x.moves[best]
	x.moves[best] = x.moves[last]
	x.moves = x.moves[:last]
	return m
}

// steps turns the winning path from s into a plan, shuffles included.
func (x *search) steps(s state) []plan.Step {
	steps := make([]plan.Step, 0, 128)
	for _, m := range slices.Backward(x.path) {
		steps = x.shuffleTo(steps, s, m.home)
		steps = append(steps, plan.Step{Card: m.card.real(), Home: m.toHome})
		s = x.after(s, m)
	}
	for rank := aces; rank&deck != 0; rank <<= 1 {
		for cards := rank &^ s.home; cards != 0; cards = cards.rest() {
			steps = append(steps, plan.Step{Card: cards.first().real(), Home: true})
		}
	}
	return steps
}

// shuffleTo appends the fewest steps that give s other foundations.
func (x *search) shuffleTo(steps []plan.Step, s state, home set) []plan.Step {
	if s.home == home {
		return steps
	}
	start, shuffles := len(steps), x.shuffler.explore(s)
	for i := slices.IndexFunc(shuffles, func(sh shuffle) bool { return sh.home == home }); i > 0; i = shuffles[i].from {
		now, before := shuffles[i].home, shuffles[shuffles[i].from].home
		steps = append(steps, plan.Step{Card: (now ^ before).first().real(), Home: now > before})
	}
	slices.Reverse(steps[start:])
	return steps
}
