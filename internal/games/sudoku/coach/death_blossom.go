package coach

import "mulligan/internal/games/sudoku"

// findDeathBlossoms finds a stem cell with a petal for each of its candidates: an almost locked set
// that would lose that digit, and so hold z. Whatever the stem is, some petal holds z.
//
// Parts are the stem and then the petals, in the order of the stem's digits, and Sets the petals.
// Keys are the petals' z, and a link runs from each digit of the stem to its petal.
func findDeathBlossoms(s *search) {
	sets := s.almostLockedSets()
	for stem := range s.layout.Cells().All() {
		digits := s.Candidates(stem)
		if digits.Len() < 2 || s.cancelled() {
			continue
		}
		var petals [10][]*almostLocked
		for i := range sets {
			for d := range (sets[i].digits & digits).All() {
				if sets[i].seeing[d].Has(stem) {
					petals[d] = append(petals[d], &sets[i])
				}
			}
		}
		for z := range (sudoku.AllDigits &^ digits).All() {
			s.addBlossoms(stem, z, &petals)
		}
	}
}

func (s *search) addBlossoms(stem sudoku.Cell, z sudoku.Digit, petals *[10][]*almostLocked) {
	victims := s.places[z]
	for d := range s.Candidates(stem).All() {
		var reached sudoku.CellSet
		for _, petal := range petals[d] {
			reached = reached.Or(petal.seeing[z])
		}
		victims = victims.And(reached)
	}
	for !victims.IsEmpty() {
		step := Step{Digits: z.Set(), Cells: stem.Set(), Parts: []sudoku.CellSet{stem.Set()}, Others: s.open(stem.Set(), sudoku.AllDigits)}
		cost := plainCost
		for d := range s.Candidates(stem).All() {
			petal := smallestSeenBy(petals[d], Candidate{victims.First(), z})
			lost := Node{d, petal.And(s.places[d])}
			step.Cells, step.Parts, step.Sets = step.Cells.Or(petal), append(step.Parts, petal), append(step.Sets, petal)
			step.Others = append(step.Others, s.open(lost.Cells, d.Set())...)
			step.Links = append(step.Links, arrow(Candidate{stem, d}.node(), lost, false))
			cost += setCost + petal.Len()
		}
		holders := step.Cells.And(s.places[z])
		step.Keys, step.Remove = s.open(holders, z.Set()), s.seeing(holders, z)
		step.size, step.basis = costSize(cost), digitsOf(step.Cells)
		s.add(step)
		victims = victims.AndNot(s.seeingAll(holders))
	}
}

// smallestSeenBy is the smallest of the sets in which the victim sees every place of its digit.
func smallestSeenBy(sets []*almostLocked, victim Candidate) (smallest sudoku.CellSet) {
	for _, set := range sets {
		if set.seeing[victim.Digit].Has(victim.Cell) && (smallest.IsEmpty() || set.cells.Len() < smallest.Len()) {
			smallest = set.cells
		}
	}
	return smallest
}
