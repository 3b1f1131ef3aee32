package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// A chain is candidates joined by strong and weak links in turn, strong at both ends. If
// the first is false, the second is true, the third false, and so on until the last is
// true. So one of the ends is true, and whatever conflicts with both is false.

// chainStep has the nodes that this reading makes true in Keys, and the false ones in Others.
// The basis has the choice behind each strong link.
func (b *Board) chainStep(nodes []Candidate, basis []Choice) Step {
	step := Step{Remove: b.conflictingWithBoth(nodes[0], nodes[len(nodes)-1]), basis: basis}
	if step.Remove == nil {
		return step
	}
	for i, node := range nodes {
		step.Digits |= node.Digit.Set()
		step.Cells = step.Cells.With(node.Cell)
		isTrue := i%2 == 1
		if isTrue {
			step.Keys, step.Chain = append(step.Keys, node), append(step.Chain, either(nodes[i-1], node, basis[i/2]))
		} else {
			step.Others = append(step.Others, node)
		}
		if i > 0 {
			step.Links = append(step.Links, Link{nodes[i-1], node, isTrue})
		}
	}
	return step
}

// either is the strong link between the two options of a choice.
func either(from, to Candidate, choice Choice) Either {
	link := Either{From: from.node(), To: to.node()}
	if cell, ok := choice.Cell(); ok {
		link.Set = cell.Set()
	} else {
		_, link.House = choice.Place()
	}
	return link
}

func (b *Board) conflictingWithBoth(p, q Candidate) []Candidate {
	switch {
	case p.Digit == q.Digit:
		return b.open(b.peers(p.Cell).And(b.peers(q.Cell)).And(b.places[p.Digit]), p.Digit.Set())
	case p.Cell == q.Cell:
		return b.open(p.Cell.Set(), ^(p.Digit.Set() | q.Digit.Set()))
	case b.sees(p.Cell, q.Cell):
		return append(b.open(p.Cell.Set(), q.Digit.Set()), b.open(q.Cell.Set(), p.Digit.Set())...)
	}
	return nil
}

// chainKind says which links a chain may use. Weak links between cells are always allowed.
type chainKind struct {
	inCells  bool // strong links between the only two digits of a cell
	inHouses bool // strong links between the only two places in a house
	fewest   int  // strong links; a shorter chain has a simpler name
}

// mixed chains also have weak links inside a cell, and may end on different digits.
func (k chainKind) mixed() bool { return k.inCells && k.inHouses }

func (k chainKind) allows(c Choice) bool {
	if _, isCell := c.Cell(); isCell {
		return k.inCells
	}
	return k.inHouses
}

// chainNode is a candidate reached in the search, with the index of the node before it.
type chainNode struct {
	Candidate
	before int
	via    Choice // for a true node, the strong link
}

// chainSearch goes breadth first from each candidate, and so finds the shortest chains.
type chainSearch struct {
	*search
	kind   chainKind
	linked [10]sudoku.CellSet // by digit, the candidates that have a strong link
	nodes  []chainNode
}

func findChains(s *search, kind chainKind) {
	c := chainSearch{search: s, kind: kind}
	for choice := range choices {
		if options := s.options[choice]; options.len() == 2 && kind.allows(choice) {
			for slot := range options.all() {
				end := s.option(choice, slot)
				c.linked[end.Digit] = c.linked[end.Digit].With(end.Cell)
			}
		}
	}
	for d := range sudoku.AllDigits.All() {
		if s.cancelled() {
			return
		}
		for cell := range c.linked[d].All() {
			c.from(Candidate{cell, d})
		}
	}
}

func (c *chainSearch) from(start Candidate) {
	c.nodes = append(c.nodes[:0], chainNode{Candidate: start, before: -1})
	notYetTrue, notYetFalse := c.linked, c.linked
	take(&notYetFalse, start)
	for links, next := 1, 0; next < len(c.nodes) && c.wants(chainSize(links)); links++ {
		for end := len(c.nodes); next < end; next++ {
			c.followStrong(next, &notYetTrue)
		}
		for end := len(c.nodes); next < end; next++ {
			if links >= c.kind.fewest {
				c.conclude(next, links)
			}
			c.followWeak(next, &notYetFalse)
		}
	}
}

func chainSize(strongLinks int) int { return 10 * max(strongLinks-3, 0) }

// take removes a candidate from a set, and reports whether it was there.
func take(set *[10]sudoku.CellSet, c Candidate) bool {
	was := set[c.Digit].Has(c.Cell)
	set[c.Digit] = set[c.Digit].Without(c.Cell)
	return was
}

func (c *chainSearch) followStrong(from int, unvisited *[10]sudoku.CellSet) {
	for _, seat := range c.seatsOf(c.nodes[from].Candidate) {
		if rest := c.options[seat.choice] &^ seat.slot; rest.len() == 1 && c.kind.allows(seat.choice) {
			if to := c.option(seat.choice, rest.first()); take(unvisited, to) {
				c.nodes = append(c.nodes, chainNode{to, from, seat.choice})
			}
		}
	}
}

func (c *chainSearch) followWeak(from int, unvisited *[10]sudoku.CellSet) {
	node := c.nodes[from]
	visit := func(to Candidate) {
		if take(unvisited, to) {
			c.nodes = append(c.nodes, chainNode{Candidate: to, before: from})
		}
	}
	for peer := range c.peers(node.Cell).And(unvisited[node.Digit]).All() {
		visit(Candidate{peer, node.Digit})
	}
	if c.kind.mixed() {
		for d := range (c.Candidates(node.Cell) &^ node.Digit.Set()).All() {
			visit(Candidate{node.Cell, d})
		}
	}
}

// conclude offers the chain that ends at a true node. Each chain is met from both ends and offered from one.
func (c *chainSearch) conclude(last, links int) {
	start, end := c.nodes[0].Candidate, c.nodes[last].Candidate
	if end.Cell < start.Cell || end.Cell == start.Cell && end.Digit <= start.Digit ||
		!c.kind.mixed() && end.Digit != start.Digit || c.conflictingWithBoth(start, end) == nil {
		return
	}
	var path []Candidate
	var basis []Choice
	for i := last; i >= 0; i = c.nodes[i].before {
		if slices.Contains(path, c.nodes[i].Candidate) {
			return // a chain that crosses itself contains a shorter one
		}
		path = append(path, c.nodes[i].Candidate)
		if len(path)%2 == 1 {
			basis = append(basis, c.nodes[i].via)
		}
	}
	slices.Reverse(path)
	slices.Reverse(basis)
	step := c.chainStep(path, basis)
	step.size = chainSize(links)
	c.add(step)
}
