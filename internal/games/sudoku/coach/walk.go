package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// dearestChain is the highest cost that a walk follows: twenty plain links.
const dearestChain = 20 * plainCost

// costSize turns a chain's cost into a step's size. Three plain links add nothing.
func costSize(cost int) int { return 3 * max(cost-3*plainCost, 0) }

// walker finds the cheapest chains through a graph, by Dijkstra's method with a queue for each cost.
type walker struct {
	*graph
	fewest  int  // links that count
	exactly bool // and no more

	stops   []stop
	queues  [dearestChain + 1][]int32
	arrived []uint8 // by state, the lowest cost at which a node is true; 0 if it is not
	left    []bool  // by state, whether a node has been false
}

// stop is a true node that a chain has reached, over a strong link from a false one.
type stop struct {
	from    nodeID
	edge    *edge
	before  int32 // the previous stop, or -1
	counted int
}

func (g *graph) walker(fewest int, exactly bool) *walker {
	states := len(g.nodes) * (fewest + 1)
	return &walker{graph: g, fewest: fewest, exactly: exactly, arrived: make([]uint8, states), left: make([]bool, states)}
}

func (w *walker) state(n nodeID, counted int) int { return counted*len(w.nodes) + int(n) }

// walk takes each of firsts as false, and offers the chains that end in one of lasts, cheapest first,
// for as long as offer asks for more.
func (w *walker) walk(firsts, lasts []nodeID, offer func(chain []Either, size int) (more bool)) {
	clear(w.arrived)
	clear(w.left)
	for cost := range w.queues {
		w.queues[cost] = w.queues[cost][:0]
	}
	w.stops = w.stops[:0]
	w.leave(firsts, -1, 0, 0)
	isLast := make([]bool, len(w.nodes))
	for _, n := range lasts {
		isLast[n] = true
	}
	for cost := 0; cost <= dearestChain && w.wants(costSize(cost)); cost++ {
		for _, at := range w.queues[cost] {
			here := w.stops[at]
			if int(w.arrived[w.state(here.edge.to, here.counted)]) < cost {
				continue
			}
			enough := here.counted == w.fewest
			if enough && isLast[here.edge.to] {
				if chain, ok := w.chainTo(at); ok && !offer(chain, costSize(cost)) {
					return
				}
			}
			if !enough || !w.exactly {
				w.leave(w.weak[here.edge.to], at, here.counted, cost)
			}
		}
	}
}

// leave follows the strong links out of nodes that have become false.
func (w *walker) leave(nodes []nodeID, before int32, counted, cost int) {
	for _, n := range nodes {
		if w.left[w.state(n, counted)] {
			continue
		}
		w.left[w.state(n, counted)] = true
		for i := range w.strong[n] {
			next := stop{n, &w.strong[n][i], before, counted}
			if next.edge.counts && counted < w.fewest {
				next.counted++
			}
			total, best := cost+int(next.edge.cost), &w.arrived[w.state(next.edge.to, next.counted)]
			if total <= dearestChain && (*best == 0 || total < int(*best)) {
				*best, w.queues[total] = uint8(total), append(w.queues[total], int32(len(w.stops)))
				w.stops = append(w.stops, next)
			}
		}
	}
}

// chainTo reads off the chain that ends at a stop. One that meets a node twice is no use to a reader.
func (w *walker) chainTo(last int32) (chain []Either, ok bool) {
	for at := last; at >= 0; at = w.stops[at].before {
		e := w.stops[at].edge
		link := Either{w.nodes[w.stops[at].from], w.nodes[e.to], e.house, e.set}
		if slices.ContainsFunc(chain, link.meets) {
			return nil, false
		}
		chain = append(chain, link)
	}
	slices.Reverse(chain)
	return chain, true
}

func (e Either) meets(other Either) bool {
	return e.From == other.From || e.To == other.To || e.From == other.To || e.To == other.From
}

// addChains offers, for each candidate, the cheapest chain whose ends both rule it out.
func (w *walker) addChains() {
	var removed [10]sudoku.CellSet
	for id, target := range w.nodes {
		if target.isGroup() || w.cancelled() {
			return
		}
		if !removed[target.Digit].And(target.Cells).IsEmpty() {
			continue
		}
		w.walk(w.weak[id], w.weak[id], func(chain []Either, size int) bool {
			step := w.nodeChainStep(chain, false)
			step.size = size
			if !w.mixed {
				step.Sets = nil
				for _, link := range chain {
					step.Sets = append(step.Sets, link.Set)
				}
			}
			w.add(step)
			for _, c := range step.Remove {
				removed[c.Digit] = removed[c.Digit].With(c.Cell)
			}
			return false
		})
	}
}
