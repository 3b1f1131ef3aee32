package coach

import "mulligan/internal/games/sudoku"

// area is houses that do not overlap, and so add up to 45 each on a board of nine digits.
type area struct {
	houses []sudoku.House
	cells  sudoku.CellSet
}

// listAreas has each house, each run of up to four lines, and each pair of boxes that touch.
func (g *geometry) listAreas() []area {
	var areas []area
	add := func(houses ...sudoku.House) { areas = append(areas, area{houses, g.union(houses)}) }
	for _, h := range g.boxesFirst {
		add(h)
	}
	for i, box := range g.ofKind[sudoku.Box] {
		for _, earlier := range g.ofKind[sudoku.Box][:i] {
			if g.cellsOf(box).Or(g.cellsOf(earlier)).IsConnected() {
				add(earlier, box)
			}
		}
	}
	for _, kind := range lineKinds {
		for lines := g.ofKind[kind]; len(lines) > 1; lines = lines[1:] {
			for count := 2; count <= min(4, len(lines)); count++ {
				add(lines[:count:count]...)
			}
		}
	}
	return areas
}

// findRuleOf45 finds an area whose digits and cages leave one cell over, inside it (an innie) or outside (an outie).
func findRuleOf45(s *search) {
	s.eachLeftOver(1, 1, func(step Step) {
		step.Sum.Terms = s.terms(s.union(step.Houses), step.Form)
		s.add(s.placeTotal(step))
	})
}

// terms lists what a player would add up: a cage's printed sum where that is possible, and otherwise its remainder and its digits.
func (b *Board) terms(area sudoku.CellSet, form Form) (terms []int) {
	loose := area.And(b.grid.Filled())
	for _, cage := range b.layout.Cages() {
		rest := b.remainder(cage)
		counted := rest.Cells.AndNot(area).IsEmpty() || form == Outie && !rest.Cells.And(area).IsEmpty()
		switch {
		case cage.Sum == 0 || !counted:
		case cage.Cells.AndNot(rest.Cells).AndNot(area).IsEmpty():
			terms, loose = append(terms, cage.Sum), loose.AndNot(cage.Cells)
		case !rest.Cells.IsEmpty():
			terms = append(terms, rest.Total)
		}
	}
	for c := range loose.All() {
		terms = append(terms, int(b.grid[c]))
	}
	return terms
}

// eachLeftOver visits the innies and the outies of each area, if they are so many cells. The step has
// the area in Houses, the cells left over in Cells and Sum, and the cages that stick out to them in Sets.
func (s *search) eachLeftOver(fewest, most int, visit func(Step)) {
	var cages []Sum
	for _, cage := range s.layout.Cages() {
		if sum := s.remainder(cage); cage.Sum > 0 && !sum.Cells.IsEmpty() {
			cages = append(cages, sum)
		}
	}
	for _, a := range s.areas {
		innies, outies := s.leftOver(a, cages)
		for i, sum := range [...]Sum{innies, outies} {
			form, count := [...]Form{Innie, Outie}[i], sum.Cells.Len()
			size := 12*(len(a.houses)-1) + 15*(count-fewest) + 2*i
			if count < fewest || count > most || !s.wants(size) {
				continue
			}
			step := Step{Form: form, Houses: a.houses, Cells: sum.Cells, Sum: &Sum{Cells: sum.Cells, Total: sum.Total, Whole: sum.Whole}, size: size}
			addsCages := form == Outie || sum.Cells != a.cells.AndNot(s.grid.Filled())
			for _, cage := range cages {
				if form == Outie && !cage.Cells.And(sum.Cells).IsEmpty() {
					step.Sets = append(step.Sets, cage.Cells)
				}
			}
			if addsCages {
				visit(step)
			}
		}
	}
}

// leftOver counts a cage by its empty cells. The outies are none if a cell of the area is in no cage with a sum.
func (b *Board) leftOver(a area, cages []Sum) (innies, outies Sum) {
	side := b.layout.Side()
	innies = b.remainder(sudoku.Cage{Cells: a.cells, Sum: len(a.houses) * side * (side + 1) / 2})
	var straddling Sum
	for _, cage := range cages {
		switch inside := cage.Cells.And(a.cells); {
		case inside == cage.Cells:
			innies.Cells, innies.Total = innies.Cells.AndNot(inside), innies.Total-cage.Total
		case !inside.IsEmpty():
			straddling.Cells, straddling.Total = straddling.Cells.Or(cage.Cells), straddling.Total+cage.Total
		}
	}
	if straddling.Cells.And(a.cells) != innies.Cells {
		return innies, Sum{}
	}
	return innies, Sum{Cells: straddling.Cells.AndNot(a.cells), Total: straddling.Total - innies.Total, Whole: innies.Whole}
}
