package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// cluster is places of a digit joined by conjugate pairs and coloured alternately.
// One colour is true throughout and the other false.
type cluster struct {
	digit   sudoku.Digit
	colours [2]sudoku.CellSet
	tree    []conjugate // the pairs along which the colours spread
}

func (c cluster) cells() sudoku.CellSet { return c.colours[0].Or(c.colours[1]) }

// findColouring has one colour in Keys and the other in Others; Parts has their cells.
// In a wrap the false colour is the second, and Cover has the house that holds it twice.
func findColouring(s *search) {
	for d := range sudoku.AllDigits.All() {
		for _, c := range s.clusters(d) {
			if len(c.tree) > 1 {
				s.add(s.colouringStep(c))
			}
		}
	}
}

func (b *Board) clusters(d sudoku.Digit) []cluster {
	var list []cluster
	var done sudoku.CellSet
	pairs := b.conjugates(d, b.layout.Houses())
	for _, pair := range pairs {
		if !done.Has(pair.near) {
			c := colour(d, pair.near, pairs)
			list, done = append(list, c), done.Or(c.cells())
		}
	}
	return list
}

func colour(d sudoku.Digit, start sudoku.Cell, pairs []conjugate) cluster {
	c := cluster{digit: d, colours: [2]sudoku.CellSet{start.Set()}}
	for side, grew := 0, true; grew; side = 1 - side {
		grew = false
		for _, pair := range pairs {
			if c.colours[side].Has(pair.near) && !c.cells().Has(pair.far) {
				c.colours[1-side] = c.colours[1-side].With(pair.far)
				c.tree, grew = append(c.tree, pair), true
			}
		}
	}
	return c
}

// colouringSize keeps either kind of colouring before the X-chain that covers it.
func colouringSize(links int) int { return min(links/3, 4) }

func (s *search) colouringStep(c cluster) Step {
	digits := c.digit.Set()
	step := Step{Form: Trap, Digits: digits, Cells: c.cells(), size: colouringSize(len(c.tree))}
	if s.grades {
		step.size = 3 * len(c.tree)
	}
	if _, twice := s.houseWithTwo(c.colours[0]); twice {
		slices.Reverse(c.colours[:])
	}
	if h, twice := s.houseWithTwo(c.colours[1]); twice {
		step.Form, step.Cover, step.Remove = Wrap, []sudoku.House{h}, s.open(c.colours[1], digits)
	} else {
		step.Remove = s.open(s.seeingAny(c.colours[0]).And(s.seeingAny(c.colours[1])), digits)
	}
	step.Parts, step.Keys, step.Others = c.colours[:], s.open(c.colours[0], digits), s.open(c.colours[1], digits)
	c.drawIn(&step)
	return step
}

// drawIn adds the cluster's links to a step.
func (c cluster) drawIn(step *Step) {
	for _, pair := range c.tree {
		step.Links = append(step.Links, Link{Candidate{pair.near, c.digit}, Candidate{pair.far, c.digit}, true})
		step.basis = append(step.basis, placeOf(c.digit, pair.house))
	}
}

func (g *geometry) houseWithTwo(cells sudoku.CellSet) (sudoku.House, bool) {
	for _, h := range g.boxesFirst {
		if g.cellsOf(h).And(cells).Len() > 1 {
			return h, true
		}
	}
	return 0, false
}
