package coach

import "mulligan/internal/games/sudoku"

// findEmptyRectangles finds a box where a digit's places lie on a cross of one row and
// one column, and a conjugate pair with its near end on one arm. Either the far end is
// the digit, or the near end is and the box has it on the other arm.
//
// Houses are the box and the pair's line, and Cover the near end's arm, then the other.
func findEmptyRectangles(s *search) {
	for d := range sudoku.AllDigits.All() {
		for _, pair := range s.conjugates(d, sudoku.Row, sudoku.Column) {
			kind := pair.house.Kind()
			nearArm, farLine := houseOf(pair.near, across(kind)), houseOf(pair.far, across(kind))
			for victim := range s.placesIn(d, farLine).Without(pair.far).All() {
				otherArm := houseOf(victim, kind)
				box := houseOf(nearArm.Cells().And(otherArm.Cells()).First(), sudoku.Box)
				cross := s.placesIn(d, box)
				if box.Cells().Has(pair.near) || box.Cells().Has(victim) || within(cross, nearArm) ||
					within(cross, otherArm) || !within(cross.AndNot(nearArm.Cells()), otherArm) {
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
