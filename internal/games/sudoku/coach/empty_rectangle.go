package coach

import "mulligan/internal/games/sudoku"

// findEmptyRectangles finds a box where a digit's places lie on a cross of one row and
// one column, and a conjugate pair with its near end on one arm. Either the far end is
// the digit, or the near end is and the box has it on the other arm.
//
// Houses are the box and the pair's line, and Cover the near end's arm, then the other.
func findEmptyRectangles(s *search) {
	for d := range sudoku.AllDigits.All() {
		for _, pair := range s.conjugates(d, s.lines) {
			kind := pair.house.Kind()
			nearArm, farLine := s.houseOf(pair.near, across(kind)), s.houseOf(pair.far, across(kind))
			for victim := range s.placesIn(d, farLine).Without(pair.far).All() {
				otherArm := s.houseOf(victim, kind)
				box := s.houseOf(s.cellsOf(nearArm).And(s.cellsOf(otherArm)).First(), sudoku.Box)
				cross := s.placesIn(d, box)
				if s.cellsOf(box).Has(pair.near) || s.cellsOf(box).Has(victim) || s.within(cross, nearArm) ||
					s.within(cross, otherArm) || !s.within(cross.AndNot(s.cellsOf(nearArm)), otherArm) {
					continue
				}
				near, far := Candidate{pair.near, d}, Candidate{pair.far, d}
				s.add(Step{
					Digits: d.Set(), Houses: []sudoku.House{box, pair.house}, Cover: []sudoku.House{nearArm, otherArm},
					Cells: cross.With(pair.near).With(pair.far), Keys: s.open(cross, d.Set()), Others: []Candidate{far, near},
					Links: []Link{{far, near, true}}, Remove: []Candidate{{victim, d}},
					basis: placesOf(d.Set(), box, pair.house),
				})
			}
		}
	}
}
