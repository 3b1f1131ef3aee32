package solver

import (
	"mulligan/internal/cards"
	"mulligan/internal/games/freecell"
)

const columns = int(freecell.Columns)

// layout is what stays the same throughout a search: the runs that each column starts with.
// Cards are only ever added to a column's top run, so the runs beneath it stay as they are.
type layout struct {
	layers [columns][32]layer
	height [columns]uint8 // the layers of each column
	level  [64]uint8      // how far up its column each card starts, from 1
	cells  int32          // how many free cells may be used
}

// layer is one of the runs that a column starts with, counted from the bottom.
type layer struct {
	run, buried set // its own cards, and all beneath them
}

// state is a position. Its top runs are as long as they can be, so that a position has one state.
type state struct {
	runs        [columns]set   // the top run of each column; 0 if the column is empty
	depths      [columns]uint8 // how many layers lie beneath it
	cells, home set
}

// load takes the layout from p and gives its state. It reports false unless each card is there once.
func (l *layout) load(p *freecell.Position, cells int) (s state, ok bool) {
	l.cells = int32(cells)
	var all set
	count := 0
	for column := range columns {
		list := p.Tableau[column].Cards()
		depth, now := 0, layer{}
		for i, c := range list {
			if i > 0 && !c.GoesOn(list[i-1]) {
				l.layers[column][depth] = now
				depth, now = depth+1, layer{buried: now.buried | now.run}
			}
			now.run |= solverCards[c].set()
			l.level[solverCards[c]] = uint8(i + 1)
		}
		l.layers[column][depth], l.height[column] = now, uint8(depth+1)
		s.runs[column], s.depths[column] = now.run, uint8(depth)
		all, count = all|now.run|now.buried, count+len(list)
	}
	for _, cell := range p.Cells {
		if cell.Full {
			s.cells |= solverCards[cell.Card].set()
			count++
		}
	}
	for i, suit := range suitOrder {
		s.home |= clubs << i & (1<<(4*p.Foundations[suit]) - 1)
	}
	return s, all|s.cells|s.home == deck && count+p.Founded() == int(cards.Count)
}

// lift takes cards off the top of a column.
func (l *layout) lift(s *state, column int, taken set) {
	s.runs[column] &^= taken
	if s.runs[column] == 0 && s.depths[column] > 0 {
		s.depths[column]--
		s.runs[column] = l.layers[column][s.depths[column]%32].run
	}
}

// settle sends home every card that nothing can need, and appends those actions to line unless it is nil.
// It returns the pairs of twins for which it mattered, then or now, which of the two lay where.
func (l *layout) settle(s *state, line *[]freecell.Action) (told likeness) {
	for {
		exposed, unburied := s.cells, s.cells
		for _, run := range &s.runs {
			exposed, unburied = exposed|run.top(), unburied|run
		}
		told |= likeness(s.home.next().eitherTwin() & exposed.eitherTwin() & unburied.bothTwins())
		going := exposed & s.home.safe()
		if going == 0 {
			return told
		}
		s.home |= going
		s.cells &^= going
		for column := range columns {
			if top := s.runs[column].top(); top&going != 0 {
				l.lift(s, column, top)
			}
		}
		for ; line != nil && going != 0; going = going.rest() {
			*line = append(*line, freecell.Action{Card: going.lowest().real(), To: freecell.Foundation})
		}
	}
}
