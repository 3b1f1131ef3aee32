package coach

import "mulligan/internal/games/sudoku"

// findALSXZ finds two almost locked sets whose places for a digit x all see each other. One
// set must do without x and so holds all its other digits, among them a shared digit z.
// Parts are the sets, Keys and Others their candidates, and the link joins an x of each.
func findALSXZ(s *search) {
	sets := s.almostLockedSets()
	for i := range sets {
		if s.cancelled() {
			return
		}
		for j := range i {
			p, q := &sets[j], &sets[i]
			shared := p.digits & q.digits
			if shared.Len() < 2 || !p.cells.And(q.cells).IsEmpty() {
				continue
			}
			for x := range shared.All() {
				if q.cells.And(s.places[x]).AndNot(p.seeing[x]).IsEmpty() {
					s.addALSXZ(p, q, x)
				}
			}
		}
	}
}

func (s *search) addALSXZ(p, q *almostLocked, x sudoku.Digit) {
	cells := p.cells.Or(q.cells)
	size := 8 * max(cells.Len()-3, 0)
	for z := range (p.digits & q.digits &^ x.Set()).All() {
		if victims := p.seeing[z].And(q.seeing[z]); !victims.IsEmpty() && s.wants(size) {
			step := Step{
				Digits: x.Set() | z.Set(), Cells: cells, Parts: []sudoku.CellSet{p.cells, q.cells},
				Keys: s.open(p.cells, p.digits), Others: s.open(q.cells, q.digits),
				Links:  []Link{{From: s.open(p.cells, x.Set())[0], To: s.open(q.cells, x.Set())[0]}},
				Remove: s.open(victims, z.Set()), size: size, basis: digitsOf(cells),
			}
			step.Sets = step.Parts
			for _, set := range []*almostLocked{p, q} {
				if set.cells.Len() > 1 {
					step.Cover = append(step.Cover, set.house)
				}
			}
			s.add(step)
		}
	}
}
