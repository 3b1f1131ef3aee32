package coach

import "mulligan/internal/games/sudoku"

// almostLocked is cells of one house with one digit more than they are cells.
// If they lose any one digit, they must hold all the others.
type almostLocked struct {
	house  sudoku.House
	cells  sudoku.CellSet
	digits sudoku.DigitSet
	seeing [10]sudoku.CellSet // by digit, the candidates that see all of its places in the set
}

// almostLockedSets lists the board's sets once for all the techniques of a search.
func (s *search) almostLockedSets() []almostLocked {
	if s.sets != nil {
		return s.sets
	}
	met := map[sudoku.CellSet]bool{} // a set may lie in a box and on a line
	for _, h := range s.boxesFirst {
		digitsByCell := s.digitsByCell(h)
		for size := 1; size <= 8; size++ {
			confined(digitsByCell[:], size, size+1, func(picked, union slots) {
				set := almostLocked{house: h, cells: s.cellsAt(picked, h), digits: sudoku.DigitSet(union)}
				if set.digits.Len() != size+1 || met[set.cells] {
					return
				}
				for d := range set.digits.All() {
					set.seeing[d] = s.seeingAll(set.cells.And(s.places[d])).And(s.places[d])
				}
				s.sets, met[set.cells] = append(s.sets, set), true
			})
		}
	}
	return s.sets
}
