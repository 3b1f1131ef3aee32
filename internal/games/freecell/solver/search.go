package solver

import (
	"context"
	"slices"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/freecell"
)

// lookEvery is how many states pass between looks at the context and the memory: under a millisecond.
const lookEvery = 1024

// node is a state that the search has reached, and how.
type node struct {
	state
	parent int32
	hash   uint32
	steps  uint16 // the moves that led here, other than to a foundation
	last   move
}

type search struct {
	layout
	root     state
	likeness likeness
	scorer   scorer
	nodes    paged[node]
	seen     table
	queue    queue

	memory      int
	work, limit int64
	over        bool // cancelled, or at a limit
}

// run searches from the root until it has reached at most so many states. After a win the last node is the won one.
func (x *search) run(ctx context.Context, w *weights, states int32) analysis.Verdict {
	x.scorer.prepare(&x.layout, w)
	for {
		verdict, told := x.explore(ctx, states)
		if verdict != analysis.Unwinnable || told&x.likeness == 0 {
			return verdict
		}
		x.likeness &^= told
	}
}

// explore is one pass of run. It also gives the pairs of twins that did not play alike.
func (x *search) explore(ctx context.Context, states int32) (_ analysis.Verdict, told likeness) {
	x.seen.reset()
	x.queue.reset()
	x.nodes.len = 0
	x.makeRoom()
	n := x.nodes.at(0)
	*n = node{state: x.root, last: move{from: freecell.Foundation}}
	for {
		told |= x.settle(&n.state, nil)
		n.hash = x.likeness.hash(&n.state)
		if slot := x.seen.find(&n.state, n.hash, x.likeness, &x.nodes); slot.node == 0 {
			x.nodes.len++
			slot.hash, slot.node = n.hash, x.nodes.len
			if n.home == deck {
				return analysis.Winnable, told
			}
			if x.spent(ctx) || x.nodes.len > states {
				return analysis.Unknown, told
			}
			x.expand(x.nodes.len-1, n)
			x.makeRoom()
			n = x.nodes.at(x.nodes.len)
		}
		if x.queue.empty() {
			return analysis.Unwinnable, told
		}
		n.parent, n.last = x.queue.pop()
		parent := x.nodes.at(n.parent)
		n.state, n.steps = parent.state, parent.steps
		if n.last.to != freecell.Foundation {
			n.steps++
		}
		x.play(&n.state, n.last)
	}
}

// spent counts a state, and reports whether the whole search must end.
func (x *search) spent(ctx context.Context) bool {
	x.work++
	x.over = x.work >= x.limit || x.work%lookEvery == 0 && (ctx.Err() != nil || x.bytes() > x.memory)
	return x.over
}

// makeRoom takes the memory for one more node and its moves.
func (x *search) makeRoom() {
	if int(x.nodes.len) > len(x.seen.slots)/2 {
		x.seen.grow(&x.nodes)
	}
	x.nodes.reserve(1)
	x.queue.entries.reserve(mostMoves)
}

// bytes is the most memory that the search can have taken by its next look at the limit.
// The tables that it has outgrown may not have been collected, and add up to the present one.
func (x *search) bytes() int {
	const margin = 1 << 20 // for lookEvery nodes with all their moves, and the search itself
	tables := 2 * x.seen.bytes()
	if int(x.nodes.len)+lookEvery > cap(x.seen.slots)/2 {
		tables *= 2
	}
	return x.nodes.bytes() + x.queue.entries.bytes() + tables + margin
}

// line spells the way to the last node as the player's actions.
func (x *search) line() []freecell.Action {
	path := make([]move, 0, 128)
	for index := x.nodes.len - 1; index > 0; index = x.nodes.at(index).parent {
		path = append(path, x.nodes.at(index).last)
	}
	s, line := x.root, make([]freecell.Action, 0, len(path)+int(cards.Count))
	x.settle(&s, &line)
	for _, m := range slices.Backward(path) {
		line = append(line, freecell.Action{Card: m.card.real(), To: m.to})
		x.play(&s, m)
		x.settle(&s, &line)
	}
	return line
}
