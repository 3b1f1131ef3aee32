package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// What a strong link adds to the cost of a chain. An almost locked set adds its cells as well.
const (
	plainCost = 3
	groupCost = 4
	setCost   = 2
)

// largestLinkedSet keeps a chain's sets to what a person can follow.
const largestLinkedSet = 6

// graph is the board as nodes and the links between them, for chains that may have groups and sets.
type graph struct {
	*search
	nodes  []Node
	index  map[Node]nodeID
	strong [][]edge
	weak   [][]nodeID
	mixed  bool // it has other links than sets, so that a single cell is not drawn as one
}

type nodeID int32

// edge is a strong link. A technique asks for a number of links that count.
type edge struct {
	to     nodeID
	cost   uint8
	counts bool
	house  sudoku.House
	set    sudoku.CellSet
}

// newGraph has a node for each candidate, and no links. The candidates come first among its nodes.
func newGraph(s *search) *graph {
	g := &graph{search: s, index: map[Node]nodeID{}}
	for _, c := range s.open(s.layout.Cells(), sudoku.AllDigits) {
		g.id(c.node())
	}
	return g
}

func (g *graph) id(n Node) nodeID {
	id, known := g.index[n]
	if !known {
		id = nodeID(len(g.nodes))
		g.nodes, g.strong, g.index[n] = append(g.nodes, n), append(g.strong, nil), id
	}
	return id
}

// join adds a strong link both ways, unless the nodes have one that is as cheap.
func (g *graph) join(p, q Node, e edge) {
	first, second := g.id(p), g.id(q)
	for _, ends := range [][2]nodeID{{first, second}, {second, first}} {
		e.to = ends[1]
		edges := &g.strong[ends[0]]
		if i := slices.IndexFunc(*edges, func(old edge) bool { return old.to == e.to }); i < 0 {
			*edges = append(*edges, e)
		} else if e.cost < (*edges)[i].cost {
			(*edges)[i] = e
		}
	}
}

// linkCells joins the digits of each cell that has two.
func (g *graph) linkCells(counts bool) {
	for c := range g.withCandidates(2).All() {
		pair := g.open(c.Set(), sudoku.AllDigits)
		g.join(pair[0].node(), pair[1].node(), edge{cost: plainCost, counts: counts, set: c.Set()})
	}
}

// linkHouses joins a digit's two places in a house, or the two groups that they fall into.
func (g *graph) linkHouses(groupsCount bool) {
	g.mixed = true
	for d := range sudoku.AllDigits.All() {
		for _, h := range g.boxesFirst {
			places := g.placesIn(d, h)
			if places.Len() == 2 {
				first := places.First().Set()
				g.join(Node{d, first}, Node{d, places.AndNot(first)}, edge{cost: plainCost, house: h})
			} else if places.Len() > 2 {
				g.linkGroups(d, h, groupsCount)
			}
		}
	}
}

// linkGroups splits a digit's places in h into those in another house and a rest that is as well aligned.
func (g *graph) linkGroups(d sudoku.Digit, h sudoku.House, counts bool) {
	places := g.placesIn(d, h)
	for _, crossing := range g.boxesFirst {
		group := places.And(g.cellsOf(crossing))
		if rest := places.AndNot(group); group.Len() > 1 && !rest.IsEmpty() && len(g.housesHolding(rest)) > 1 {
			g.join(Node{d, group}, Node{d, rest}, edge{cost: groupCost, counts: counts, house: h})
		}
	}
}

// linkSets joins any two digits of an almost locked set of several cells.
func (g *graph) linkSets() {
	sets := g.almostLockedSets()
	for i := range sets {
		set := &sets[i]
		size := set.cells.Len()
		if size == 1 || size > largestLinkedSet {
			continue
		}
		nodes := make([]Node, 0, largestLinkedSet+1)
		for d := range set.digits.All() {
			if set.seeing[d].IsEmpty() {
				continue // a chain could not go on from here
			}
			n := Node{d, set.cells.And(g.places[d])}
			for _, earlier := range nodes {
				g.join(earlier, n, edge{cost: uint8(setCost + size), counts: true, set: set.cells})
			}
			nodes = append(nodes, n)
		}
	}
}

// linkWeakly lists, for each node, the ends of strong links that it rules out: those of its
// digit that it sees and, in a mixed graph, the other digits of its cell.
func (g *graph) linkWeakly() {
	var ends [10][]nodeID
	var endsIn [sudoku.Cells][]nodeID
	for id, n := range g.nodes {
		if g.strong[id] == nil {
			continue
		}
		ends[n.Digit] = append(ends[n.Digit], nodeID(id))
		if g.mixed && !n.isGroup() {
			endsIn[n.Cells.First()] = append(endsIn[n.Cells.First()], nodeID(id))
		}
	}
	g.weak = make([][]nodeID, len(g.nodes))
	var all []nodeID
	for id, n := range g.nodes {
		start, seen := len(all), g.seeingAll(n.Cells)
		for _, other := range ends[n.Digit] {
			if g.nodes[other].Cells.AndNot(seen).IsEmpty() {
				all = append(all, other)
			}
		}
		for _, other := range endsIn[n.Cells.First()] {
			if !n.isGroup() && other != nodeID(id) {
				all = append(all, other)
			}
		}
		g.weak[id] = all[start:]
	}
}
