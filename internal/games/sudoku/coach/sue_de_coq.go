package coach

import "mulligan/internal/games/sudoku"

// holding is some cells and the digits that they allow.
type holding struct {
	cells  sudoku.CellSet
	digits sudoku.DigitSet
}

// findSueDeCoq finds cells where a line crosses a box, more on the line and more in the box, that have
// as many digits as they are cells. The line's extra cells share no digit with the box's, so no digit
// can stand twice among them all, and each stands once: on the line or in the box.
//
// Houses has the box and Cover the line. Parts are the crossing, the line's cells and the box's.
// Others are the candidates of the digits that the line's cells have, and Keys the rest.
func findSueDeCoq(s *search) {
	for _, box := range s.ofKind[sudoku.Box] {
		for _, line := range s.lines {
			for _, core := range s.holdings(s.cellsOf(box).And(s.cellsOf(line))) {
				if core.cells.Len() > 1 && core.digits.Len() >= core.cells.Len()+2 {
					s.addSueDeCoq(core, box, line)
				}
			}
		}
	}
}

func (s *search) addSueDeCoq(core holding, box, line sudoku.House) {
	onLine := s.partners(core, line)
	if onLine == nil {
		return
	}
	for _, b := range s.partners(core, box) {
		for _, l := range onLine {
			cells, digits := core.cells.Or(l.cells).Or(b.cells), core.digits|l.digits|b.digits
			if l.digits&b.digits != 0 || digits.Len() != cells.Len() {
				continue
			}
			lineOnly, boxToo := s.cellsOf(line).AndNot(s.cellsOf(box)), s.cellsOf(line).And(s.cellsOf(box))
			remove := s.open(lineOnly.AndNot(cells), digits&^b.digits)
			remove = append(remove, s.open(s.cellsOf(box).AndNot(boxToo).AndNot(cells), digits&^l.digits)...)
			s.add(Step{
				Digits: digits, Houses: []sudoku.House{box}, Cover: []sudoku.House{line}, Cells: cells,
				Parts: []sudoku.CellSet{core.cells, l.cells, b.cells}, Keys: s.open(cells, ^l.digits), Others: s.open(cells, l.digits),
				Remove: append(remove, s.open(boxToo.AndNot(cells), digits)...), size: 8 * (cells.Len() - 4), basis: digitsOf(cells),
			})
		}
	}
}

// partners are the sets of other cells in h that bring more cells than new digits, and are not locked themselves.
func (b *Board) partners(core holding, h sudoku.House) []holding {
	var list []holding
	for _, p := range b.holdings(b.cellsOf(h).AndNot(core.cells)) {
		if (p.digits&^core.digits).Len() < p.cells.Len() && p.digits.Len() > p.cells.Len() && (core.digits&^p.digits).Len() > 1 {
			list = append(list, p)
		}
	}
	return list
}

// holdings lists every set of the open cells among cells.
func (b *Board) holdings(cells sudoku.CellSet) []holding {
	cells = cells.And(b.empty())
	list := make([]holding, 1, 1<<cells.Len())
	for c := range cells.All() {
		for _, h := range list {
			list = append(list, holding{h.cells.With(c), h.digits | b.Candidates(c)})
		}
	}
	return list[1:]
}
