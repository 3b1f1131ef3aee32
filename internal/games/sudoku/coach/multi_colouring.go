package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// findMultiColouring finds two coloured clusters of one digit where a colour of one sees a colour of the other.
// Those two are not both true, so one of their opposites is, and a candidate that sees both opposites is false.
// In a wrap, a colour sees both colours of the other cluster and is false itself.
//
// Parts are the first cluster's colours and then the second's, those that see each other first. Others has those, and
// Keys their opposites. The weak links between the clusters come last in Links.
func findMultiColouring(s *search) {
	for d := range sudoku.AllDigits.All() {
		clusters := s.clusters(d)
		for i, p := range clusters {
			for j, q := range clusters {
				for _, sides := range [...][2]int{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
					if i != j && !s.seeingAny(p.colours[sides[0]]).And(q.colours[sides[1]]).IsEmpty() {
						s.addMultiColouring(p.from(sides[0]), q.from(sides[1]), i < j)
					}
				}
			}
		}
	}
}

// from is the cluster with one side's colour first.
func (c cluster) from(side int) cluster {
	c.colours = [2]sudoku.CellSet{c.colours[side], c.colours[1-side]}
	return c
}

// addMultiColouring is called for each pair both ways round; a trap is the same either way.
func (s *search) addMultiColouring(p, q cluster, trapToo bool) {
	digits := p.digit.Set()
	step := Step{Form: Trap, Digits: digits, Cells: p.cells().Or(q.cells()), size: colouringSize(len(p.tree) + len(q.tree))}
	seen := q.colours[:1]
	if !s.seeingAny(p.colours[0]).And(q.colours[1]).IsEmpty() && q.colours[0].First() < q.colours[1].First() {
		step.Form, step.Remove, seen = Wrap, s.open(p.colours[0], digits), q.colours[:]
	} else if trapToo {
		step.Remove = s.open(s.seeingAny(p.colours[1]).And(s.seeingAny(q.colours[1])).AndNot(step.Cells), digits)
	}
	if step.Remove == nil {
		return
	}
	step.Parts = slices.Concat(p.colours[:], q.colours[:])
	step.Keys, step.Others = s.open(p.colours[1].Or(q.colours[1]), digits), s.open(p.colours[0].Or(q.colours[0]), digits)
	p.drawIn(&step)
	q.drawIn(&step)
	for _, colour := range seen {
		from := p.colours[0].And(s.seeingAny(colour)).First()
		step.Links = append(step.Links, Link{From: Candidate{from, p.digit}, To: Candidate{colour.And(s.peers(from)).First(), p.digit}})
	}
	s.add(step)
}
