package plans

import (
	"cmp"
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
)

// Effort is how hard a search looks.
type Effort struct {
	Width    int // the tables kept after each shift, for each number of empty columns
	Patience int // the shifts in a row that may bring nothing better
	Keep     int // the plans kept for each way of ending
}

// Quick is the effort of the player that the networks have learnt from.
var Quick = Effort{Width: 3, Patience: 3, Keep: 1}

// Plan is a way to the next unseen card, or to the win.
type Plan struct {
	Odds LogOdds
	// Shows is the column whose card turns up, or the Stock for a deal or the win.
	Shows  spider.Pile
	shifts []shift
}

// Wins reports whether the plan ends the game.
func (p Plan) Wins() bool { return p.Odds >= Won/2 }

// Play gives the plan's actions and where they lead. They may go on after the card has turned up, to put back what was waiting.
func (p Plan) Play(from spider.Position) ([]spider.Action, spider.Position) {
	s := speller{Position: from}
	for _, m := range p.shifts {
		s.shift(m)
	}
	if p.Shows == spider.Stock && !p.Wins() {
		s.play(spider.Draw)
	}
	return s.line, s.Position
}

// Planner searches one position after another, for one goroutine.
type Planner struct {
	store
	network *network
	shown   shown
	effort  Effort
	nodes   []node
	met     table
	beams   [3][]child                // the best of the next level, by empty columns
	ends    [spider.Stock + 1][]child // the best by what they show
	pruned  bool
	best    struct{ end, guide LogOdds }
	better  bool // the level under way has improved on one of them

	carried []run // what the shift on offer moves, from the top down
	scratch []feature
}

type run struct {
	head   cards.Card
	length uint8
}

// node is a table that the search goes on from.
type node struct {
	child
	columns [spider.Columns]columnID
	sums    sums // of all features but those across the columns
	hash    uint64
	counted counts
	gone    [cards.Suits]int8 // the runs finished since the start
	index   int32
}

// child is a shift from a node, and the two columns that it leaves.
type child struct {
	shift
	finishes       bool
	parent         int32 // -1 for the start
	source, target columnID
	toll           LogOdds // for the length of the way here
	score          LogOdds
}

const (
	// runToll makes the shorter of two equal plans the better.
	runToll = One / 400
	// tidiness draws the search towards fewer runs, also where the odds no longer change.
	tidiness = One / 16
)

// New returns a planner for a game.
func New(suits spider.Suits) *Planner { return &Planner{network: networks[suits]()} }

// Plans lists the best plans found, the best first. Finding none proves nothing.
func (x *Planner) Plans(p *spider.Position, effort Effort) []Plan {
	var list []Plan
	for _, end := range x.search(p, effort) {
		list = append(list, x.plan(end))
	}
	return list
}

// Chance is that of the best plan that a quick search finds.
func (x *Planner) Chance(p *spider.Position) Chance {
	if p.Won() {
		return Certain
	}
	if ends := x.search(p, Quick); len(ends) > 0 {
		return (ends[0].score + ends[0].toll).Chance()
	}
	return 0
}

// Only is the plan of one legal action, if that shows a card or wins.
func (x *Planner) Only(p *spider.Position, a spider.Action) (Plan, bool) {
	x.begin(p, Quick)
	if a != spider.Draw {
		x.ends[spider.Stock] = nil
		top := x.columns[x.nodes[0].columns[a.From]]
		size, rest := uint8(a.Card.Rank()-top.low)+1, top.below
		if size < top.length() {
			rest, _ = x.push(rest, top.head, top.length()-size)
		}
		x.carried = append(x.carried[:0], run{a.Card, size})
		x.offer(&x.nodes[0], shift{a.From, a.To, size}, rest)
	}
	for _, e := range x.takeEnds() {
		if plan := x.plan(e); a == spider.Draw || e.shows != spider.Stock || plan.Wins() {
			return plan, true
		}
	}
	return Plan{}, false
}

// end is the last table of a plan.
type end struct {
	child
	shows spider.Pile
}

func (x *Planner) plan(e end) Plan {
	plan := Plan{Odds: e.score + e.toll, Shows: e.shows}
	for c := e.child; c.parent >= 0; c = x.nodes[c.parent].child {
		plan.shifts = append(plan.shifts, c.shift)
	}
	slices.Reverse(plan.shifts)
	return plan
}

// search looks once more, and harder, before it gives a game up.
func (x *Planner) search(p *spider.Position, effort Effort) []end {
	ends := x.searchOnce(p, effort)
	if len(ends) == 0 && x.pruned {
		ends = x.searchOnce(p, Effort{5 * effort.Width, 2*effort.Patience + 4, effort.Keep})
	}
	return ends
}

func (x *Planner) searchOnce(p *spider.Position, effort Effort) []end {
	x.begin(p, effort)
	for first, idle := 0, 0; first < len(x.nodes) && x.best.end < Won/2; idle++ {
		if idle >= effort.Patience {
			x.pruned = true
			break
		}
		for x.better = false; first < len(x.nodes); first++ {
			x.shifts(&x.nodes[first])
		}
		for i, beam := range x.beams {
			for _, c := range beam {
				x.nodes = append(x.nodes, x.grown(c))
			}
			x.beams[i] = beam[:0]
		}
		if x.better {
			idle = -1
		}
	}
	return x.takeEnds()
}

func (x *Planner) takeEnds() (ends []end) {
	for shows, list := range x.ends {
		for _, c := range list {
			ends = append(ends, end{c, spider.Pile(shows)})
		}
		x.ends[shows] = list[:0]
	}
	slices.SortStableFunc(ends, func(a, b end) int { return cmp.Compare(b.score, a.score) })
	return ends
}

func (x *Planner) begin(p *spider.Position, effort Effort) {
	x.reset()
	x.met.reset()
	x.shown.read(p)
	x.effort, x.pruned = effort, false
	for i := range x.beams {
		x.beams[i] = x.beams[i][:0]
	}
	x.best.end, x.best.guide = -Won, -Won
	root := node{child: child{parent: -1}}
	for pile := range spider.Columns {
		root.columns[pile] = x.read(p, pile)
	}
	root.sums = x.shownSums(root.gone)
	for _, id := range root.columns {
		c := x.scored(id)
		root.sums.add(&c.sums)
		root.hash, root.counted = root.hash+c.hash, root.counted+c.counted
	}
	x.nodes = append(x.nodes[:0], root)
	x.met.add(root.hash, 0)
	if p.Allows(spider.Draw) {
		x.addAcross(&root.sums, &root.columns, root.counted)
		x.addEnd(root.child, spider.Stock, x.network.weigh(&root.sums, headFor(x.shown.deals, true)))
	}
}

func (x *Planner) shownSums(gone [cards.Suits]int8) sums {
	x.scratch = x.shown.describe(x.scratch[:0], gone)
	return x.network.total(x.scratch)
}

func (x *Planner) scored(id columnID) *column {
	c := &x.columns[id]
	if !c.scored {
		x.scratch, c.outline = x.describe(x.scratch[:0], id)
		c.sums, c.scored = x.network.total(x.scratch), true
	}
	return c
}

func (x *Planner) outlineOf(columns *[spider.Columns]columnID, counted counts) outline {
	o := outline{counted: counted}
	for _, id := range columns {
		c := &x.columns[id]
		o.reach, o.ends = o.reach|c.reach, o.ends|c.ends
	}
	return o
}

func (x *Planner) addAcross(s *sums, columns *[spider.Columns]columnID, counted counts) {
	for _, f := range x.shown.across(x.outlineOf(columns, counted)) {
		s.add(&x.network.rows[f])
	}
}

// grown is the table that a child stands for.
func (x *Planner) grown(c child) node {
	if c.parent < 0 {
		return x.nodes[0]
	}
	n := x.nodes[c.parent]
	n.child, n.index = c, int32(len(x.nodes))
	x.replace(&n, c.from, c.source)
	x.replace(&n, c.to, c.target)
	if c.finishes {
		before := x.shownSums(n.gone)
		n.gone[x.columns[x.nodes[c.parent].columns[c.from]].head.Suit()]++
		after := x.shownSums(n.gone)
		n.sums.subtract(&before)
		n.sums.add(&after)
	}
	return n
}

func (x *Planner) replace(n *node, pile spider.Pile, id columnID) {
	was, now := &x.columns[n.columns[pile]], x.scored(id)
	n.sums.subtract(&was.sums)
	n.sums.add(&now.sums)
	n.columns[pile], n.hash, n.counted = id, n.hash-was.hash+now.hash, n.counted-was.counted+now.counted
}

// offer weighs the table after a shift of the carried runs, which leaves a source column.
func (x *Planner) offer(parent *node, m shift, source columnID) {
	c := child{shift: m, parent: parent.index, source: source, target: parent.columns[m.to], toll: parent.toll + runToll*LogOdds(2*len(x.carried)-1)}
	for _, r := range slices.Backward(x.carried) {
		c.target, c.finishes = x.push(c.target, r.head, r.length)
	}
	hash := parent.hash - x.columns[parent.columns[m.from]].hash - x.columns[parent.columns[m.to]].hash + x.columns[source].hash + x.columns[c.target].hash
	if _, known := x.met.add(hash, 0); known {
		return
	}
	n, deals := x.grown(c), x.shown.deals
	if n.counted.empties() == int(spider.Columns) && deals == 0 {
		x.addEnd(c, spider.Stock, Won)
		return
	}
	x.addAcross(&n.sums, &n.columns, n.counted)
	odds := x.network.weigh(&n.sums, headFor(deals, false))
	switch {
	case x.columns[source].isTurning():
		x.addEnd(c, m.from, odds)
		return
	case x.columns[c.target].isTurning():
		x.addEnd(c, m.to, odds)
		return
	case deals > 0 && (n.counted.empties() == 0 || x.isNearlyBare(&n)):
		x.addEnd(c, spider.Stock, x.network.weigh(&n.sums, headFor(deals, true)))
	}
	c.score = odds - c.toll - tidiness*LogOdds(n.counted.runs())
	if c.score > x.best.guide {
		x.best.guide, x.better = c.score, true
	}
	beam := &x.beams[min(n.counted.empties(), len(x.beams)-1)]
	x.pruned = x.pruned || len(*beam) == x.effort.Width
	*beam = ranked(*beam, c, x.effort.Width)
}

// isNearlyBare reports whether there are too few cards to fill the columns.
func (x *Planner) isNearlyBare(n *node) bool {
	finished := x.shown.finished + int(n.gone[0]+n.gone[1]+n.gone[2]+n.gone[3])
	return spider.Size-finished*spider.RunLength < (x.shown.deals+1)*int(spider.Columns)
}

func (x *Planner) addEnd(c child, shows spider.Pile, odds LogOdds) {
	if c.score = odds - c.toll; c.score > x.best.end {
		x.best.end, x.better = c.score, true
	}
	x.ends[shows] = ranked(x.ends[shows], c, x.effort.Keep)
}

// ranked adds a child to a list of the best few.
func ranked(list []child, c child, most int) []child {
	if len(list) < most {
		list = append(list, c)
	} else if c.score <= list[most-1].score {
		return list
	}
	i := len(list) - 1
	for ; i > 0 && list[i-1].score < c.score; i-- {
		list[i] = list[i-1]
	}
	list[i] = c
	return list
}

// features lists those of the table at an end of the last search.
func (x *Planner) features(e end) []feature {
	n := x.grown(e.child)
	list := x.shown.describe(x.scratch[:0], n.gone)
	for _, id := range n.columns {
		list, _ = x.describe(list, id)
	}
	across := x.shown.across(x.outlineOf(&n.columns, n.counted))
	return slices.Concat(list, across[:])
}
