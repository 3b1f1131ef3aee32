package coach

import "slices"

// findNiceLoops finds chains, with or without groups, whose last node rules out the first. The loop's
// nodes are then true and false in turn, one way round or the other, so each weak link has a true end.
// The last of Links closes the loop.
func findNiceLoops(s *search) {
	g := newGraph(s)
	g.linkCells(false)
	g.linkHouses(false)
	g.linkWeakly()
	w := g.walker(0, false)
	var removed []Candidate
	isNew := func(c Candidate) bool { return !slices.Contains(removed, c) }
	for first := range g.nodes {
		if s.cancelled() {
			return
		}
		// A loop is found from a weak link that removes something, and from that link's earlier end.
		lasts := slices.DeleteFunc(slices.Clone(g.weak[first]), func(last nodeID) bool {
			return g.strong[first] == nil || int(last) < first || !slices.ContainsFunc(s.clashingWithBoth(g.nodes[first], g.nodes[last]), isNew)
		})
		if len(lasts) == 0 {
			continue
		}
		w.walk([]nodeID{nodeID(first)}, lasts, func(chain []Either, size int) bool {
			if step := s.nodeChainStep(chain, true); len(chain) > 1 && slices.ContainsFunc(step.Remove, isNew) {
				step.size = size
				s.add(step)
				if s.keepAll {
					removed = append(removed, step.Remove...)
				}
			}
			return true
		})
	}
}
