package solver

import "mulligan/internal/games/freecell"

// move takes a card, with the run on it, from a column or the cells to a pile.
type move struct {
	card     card
	from, to freecell.Pile
}

func (l *layout) play(s *state, m move) {
	moved := m.card.set()
	if m.from == freecell.FreeCells {
		s.cells &^= moved
	} else {
		from := int(m.from) % columns
		moved = s.runs[from].from(m.card)
		l.lift(s, from, moved)
	}
	switch m.to {
	case freecell.Foundation:
		s.home |= moved
	case freecell.FreeCells:
		s.cells |= moved
	default:
		s.runs[int(m.to)%columns] |= moved
	}
}

// survey is what the moves from one state have in common.
type survey struct {
	burden      [columns]int32 // what each card added to a column costs, by the wanted cards that it covers
	next        set
	wanted      set // the cards that could lie on a column's top card
	bases       set // the cards in cells, and the lowest card of each top run
	free, empty int32
	score       int32 // without the part for room
}

func (x *search) survey(s *state, v *survey) {
	w := &x.scorer.weights
	next := s.home.next()
	second := next << 4
	score, empty := w[cardOut]*(deck&^s.home).count(), int32(0)
	tops, bases := set(0), s.cells
	for column, run := range &s.runs {
		if run == 0 {
			empty++
			v.burden[column] = 0
			continue
		}
		base := run.highest()
		tops, bases = tops|run.top(), bases|base.set()
		depth := s.depths[column] % 32
		if depth == 0 {
			score += w[lowBase] * (12 - base.rank())
			v.burden[column] = 0
			continue
		}
		buried, fixed := x.layers[column][depth].buried, &x.scorer.buried[column][depth]
		v.burden[column] = w[coversNext]*(buried&next).count() + w[coversSecond]*(buried&second).count()
		score += fixed.score + w[runBlocks]*(run&fixed.higher).count() + v.burden[column]*(buried|run).count()
		for needed := buried & (next | second); needed != 0; needed = needed.rest() {
			weight := w[coversSecond]
			if needed.top()&next != 0 {
				weight = w[coversNext]
			}
			score -= weight * int32(x.level[needed.lowest()%64])
		}
	}
	for cells := s.cells; cells != 0; cells = cells.rest() {
		score += w[cellRank] * cells.lowest().rank()
	}
	v.next, v.wanted, v.bases = next, tops.children(), bases
	v.free, v.empty, v.score = x.cells-s.cells.count(), empty, score
}

// expand queues the moves from a node. It gives every move of a single card, except for choices
// among empty columns and a lone card's move to another, so it reaches all that the rules reach.
func (x *search) expand(index int32, n *node) {
	s, w := &n.state, &x.scorer.weights
	var v survey
	x.survey(s, &v)
	start := v.score + w[step]*int32(n.steps)
	room := func(free, empty int32) int32 { return x.scorer.room[free&7][empty&15] }
	vacant := freecell.Pile(0)
	for v.empty > 0 && s.runs[int(vacant)%columns] != 0 {
		vacant++
	}

	for cells := s.cells; cells != 0; cells = cells.rest() {
		c := cells.lowest()
		score := start - w[cellRank]*c.rank()
		if c.set()&v.next != 0 {
			x.queue.push(score+room(v.free+1, v.empty)+w[toHome], index, move{c, freecell.FreeCells, freecell.Foundation})
		}
		if c.set()&v.wanted != 0 {
			x.build(index, s, &v, move{card: c, from: freecell.FreeCells}, c.set(), score+room(v.free+1, v.empty)+w[cellToColumn])
		}
		if v.empty > 0 {
			x.queue.push(score+room(v.free+1, v.empty-1)+w[lowBase]*(12-c.rank())+w[cellToEmpty], index, move{c, freecell.FreeCells, vacant})
		}
	}

	longest := (v.free + 1) << (v.empty & 15)
	for column, run := range &s.runs {
		if run == 0 {
			continue
		}
		from, top, base := freecell.Pile(column), run.lowest(), run.highest()
		start := start
		if from == n.last.from {
			start += w[sameColumn]
		}
		alone := s.depths[column] == 0
		score, empty := x.afterLifting(s, &v, column, run.top())
		score += start
		if top.set()&v.next != 0 {
			x.queue.push(score+room(v.free, empty)+w[toHome], index, move{top, from, freecell.Foundation})
		}
		if v.free > 0 {
			x.queue.push(score+room(v.free-1, empty)+w[cellRank]*top.rank()+w[toCell], index, move{top, from, freecell.FreeCells})
		}
		if v.empty > 0 && (!alone || top != base) {
			x.queue.push(score+room(v.free, empty-1)+w[lowBase]*(12-top.rank())+w[toEmpty], index, move{top, from, vacant})
		}
		if v.empty > 0 && !alone && top != base && run.count() <= longest/2 {
			score, _ := x.afterLifting(s, &v, column, run)
			x.queue.push(start+score+room(v.free, v.empty-1)+w[lowBase]*(12-base.rank())+w[toEmpty], index, move{base, from, vacant})
		}
		for fitting := run & v.wanted; fitting != 0; fitting = fitting.rest() {
			c := fitting.lowest()
			if moved := run.from(c); moved.count() <= longest {
				score, empty := x.afterLifting(s, &v, column, moved)
				x.build(index, s, &v, move{card: c, from: from}, moved, start+score+room(v.free, empty))
			}
		}
	}
}

// afterLifting is the change in score from taking cards off a column, and the empty columns then.
func (x *search) afterLifting(s *state, v *survey, column int, taken set) (score, empty int32) {
	w := &x.scorer.weights
	run, depth := s.runs[column], s.depths[column]%32
	fixed := &x.scorer.buried[column][depth]
	score = -v.burden[column]*taken.count() - w[runBlocks]*(taken&fixed.higher).count()
	switch {
	case taken != run:
		return score + w[splitsRun], v.empty
	case depth == 0:
		return score - w[lowBase]*(12-run.highest().rank()), v.empty + 1
	}
	shown, below := x.layers[column][(depth-1)%32].run, &x.scorer.buried[column][(depth-1)%32]
	score += below.score + w[runBlocks]*(shown&below.higher).count() - fixed.score
	if depth == 1 {
		score += w[lowBase] * (12 - shown.highest().rank())
	}
	if shown.top()&v.next != 0 {
		score += w[showsNext]
	}
	if shown.highest().set()&v.wanted != 0 {
		score += w[showsMovable]
	}
	if shown.top().children()&v.bases != 0 {
		score += w[showsParent]
	}
	return score, v.empty
}

// build queues m to each column whose top card takes it.
func (x *search) build(index int32, s *state, v *survey, m move, moved set, score int32) {
	parents := set(3) << ((m.card&^1 ^ 2 + 4) % 64)
	for column, run := range &s.runs {
		if run.top()&parents != 0 {
			m.to = freecell.Pile(column)
			blocks := (moved & x.scorer.buried[column][s.depths[column]%32].higher).count()
			x.queue.push(score+v.burden[column]*moved.count()+x.scorer.weights[runBlocks]*blocks, index, m)
		}
	}
}
