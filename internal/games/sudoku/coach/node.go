package coach

import (
	"math"
	"slices"

	"mulligan/internal/games/sudoku"
)

// Node is the claim that a digit stands in one of some cells: a candidate, or a group of them.
type Node struct {
	Digit sudoku.Digit
	Cells sudoku.CellSet
}

func (c Candidate) node() Node { return Node{c.Digit, c.Cell.Set()} }

func (n Node) isGroup() bool { return n.Cells.Len() > 1 }

// Either is a strong link of a chain: if From is false, To is true. With one digit, they are all of
// its places in House. With two, Set is their cell or the almost locked set that cannot lose both.
type Either struct {
	From, To Node
	House    sudoku.House
	Set      sudoku.CellSet
}

// clashing has, by digit, the candidates that are false if the node is true.
func (b *Board) clashing(n Node) (cells [10]sudoku.CellSet) {
	if !n.isGroup() {
		for d := range b.Candidates(n.Cells.First()).All() {
			cells[d] = n.Cells
		}
	}
	cells[n.Digit] = b.seeingAll(n.Cells).And(b.places[n.Digit])
	return cells
}

// clashingWithBoth lists the candidates that are false if either node is true.
func (b *Board) clashingWithBoth(p, q Node) []Candidate {
	var list []Candidate
	first, second := b.clashing(p), b.clashing(q)
	for d := range sudoku.AllDigits.All() {
		list = append(list, b.open(first[d].And(second[d]), d.Set())...)
	}
	return list
}

// victims are the candidates that clash with both ends of a chain or, in a loop, of any weak link.
func (b *Board) victims(chain []Either, loop bool) []Candidate {
	list := b.clashingWithBoth(chain[0].From, chain[len(chain)-1].To)
	for i := 1; loop && i < len(chain); i++ {
		for _, c := range b.clashingWithBoth(chain[i-1].To, chain[i].From) {
			if !slices.Contains(list, c) {
				list = append(list, c)
			}
		}
	}
	return list
}

// nodeChainStep is chainStep for a chain that may have groups and sets. Sets has those.
func (b *Board) nodeChainStep(chain []Either, loop bool) Step {
	step := Step{Chain: chain, Remove: b.victims(chain, loop)}
	for i, link := range chain {
		step.Digits |= link.From.Digit.Set() | link.To.Digit.Set()
		step.Cells = step.Cells.Or(link.From.Cells).Or(link.To.Cells).Or(link.Set)
		step.Others = append(step.Others, b.open(link.From.Cells, link.From.Digit.Set())...)
		step.Keys = append(step.Keys, b.open(link.To.Cells, link.To.Digit.Set())...)
		if i > 0 {
			step.Links = append(step.Links, arrow(chain[i-1].To, link.From, false))
		}
		step.Links = append(step.Links, arrow(link.From, link.To, true))
		outlined := []sudoku.CellSet{link.Set}
		if link.Set.IsEmpty() {
			outlined = []sudoku.CellSet{link.From.Cells, link.To.Cells}
			step.basis = append(step.basis, placeOf(link.From.Digit, link.House))
		}
		step.basis = append(step.basis, digitsOf(link.Set)...)
		step.Sets = append(step.Sets, slices.DeleteFunc(outlined, func(cells sudoku.CellSet) bool { return cells.Len() < 2 })...)
	}
	if loop {
		step.Links = append(step.Links, arrow(chain[len(chain)-1].To, chain[0].From, false))
	}
	return step
}

// arrow joins the nearest candidates of two nodes.
func arrow(from, to Node, strong bool) Link {
	link, shortest := Link{Strong: strong}, math.MaxInt
	for p := range from.Cells.All() {
		for q := range to.Cells.All() {
			down, along := p.Row()-q.Row(), p.Column()-q.Column()
			if length := down*down + along*along; length < shortest {
				link.From, link.To, shortest = Candidate{p, from.Digit}, Candidate{q, to.Digit}, length
			}
		}
	}
	return link
}
