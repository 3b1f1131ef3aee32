package solver

import "mulligan/internal/games/sudoku"

var houseSpots = func() (table [sudoku.Houses][]spot) {
	for c := range sudoku.Cells {
		for _, h := range c.Houses() {
			table[h] = append(table[h], spotOf(c))
		}
	}
	return table
}()

// removeSubsets applies every naked and hidden subset of each house, by Régin's method: seat the
// cells on different digits, and see which could then change places. If a house cannot be seated,
// it blames the cells that are short of digits and reports false. Guessing would need thousands
// of tries to see that seven cells cannot share six digits.
func (b *board) removeSubsets(bl *blame) bool {
	for _, house := range &houseSpots {
		s := seating{free: sudoku.AllDigits}
		for _, at := range house {
			s.asked = 0
			if !s.seat(b.candidates(at)) {
				bl.addConfined(b, house, s.asked)
				return false
			}
		}
		subsets := s.subsets()
		for _, at := range house {
			candidates := b.candidates(at)
			for d := range candidates.All() {
				// A cell with a candidate outside a subset is not one of the cells that share it.
				if candidates&^subsets[d] != 0 {
					b.flip(at, d.Set())
				}
			}
		}
	}
	return true
}

// addConfined blames the cells of a house that have no candidate outside digits.
func (bl *blame) addConfined(b *board, house []spot, digits sudoku.DigitSet) {
	for _, at := range house {
		if b.candidates(at)&^digits == 0 {
			bl[at]++
		}
	}
}

// seating matches the cells of a house with digits, by augmenting paths.
type seating struct {
	holders [10]sudoku.DigitSet // for each digit taken, the candidates of the cell that has it
	free    sudoku.DigitSet     // digits that no cell has taken
	asked   sudoku.DigitSet     // digits whose holders have been asked to move for the newest cell
}

// seat finds a digit for one more cell, moving others to make room if it must.
func (s *seating) seat(candidates sudoku.DigitSet) bool {
	if free := candidates & s.free; free != 0 {
		s.free &^= free.First().Set()
		s.holders[free.First()] = candidates
		return true
	}
	unasked := candidates &^ s.asked
	s.asked |= unasked
	for d := range unasked.All() {
		if s.seat(s.holders[d]) {
			s.holders[d] = candidates
			return true
		}
	}
	return false
}

// subsets gives, for each digit of a full seating, the smallest naked subset that has it: the
// candidates of its holder, those of their holders, and so on.
func (s *seating) subsets() [10]sudoku.DigitSet {
	subsets := s.holders
	for via := range sudoku.AllDigits.All() {
		if subsets[via] == via.Set() {
			continue // a placed digit leads nowhere
		}
		for d, subset := range &subsets {
			subsets[d] |= subsets[via] * (subset >> (via - 1) & 1) // if it has via, without a branch
		}
	}
	return subsets
}
