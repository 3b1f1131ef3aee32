package solver

import "mulligan/internal/games/sudoku"

// sum is cells that all see each other, and the sets of digits that give their total.
type sum struct {
	cells        sudoku.CellSet
	combinations []sudoku.DigitSet
}

// sumsOf has the cages and, for each house with cages inside it, the cells that those leave over.
func sumsOf(layout *sudoku.Layout) []sum {
	var sums []sum
	side := layout.Side()
	for _, cage := range layout.Cages() {
		if cage.Sum > 0 {
			sums = append(sums, newSum(cage, layout.Digits()))
		}
	}
	for _, h := range layout.Houses() {
		rest := sudoku.Cage{Cells: layout.HouseCells(h), Sum: side * (side + 1) / 2}
		for _, cage := range layout.Cages() {
			if cage.Sum > 0 && cage.Cells.AndNot(rest.Cells).IsEmpty() {
				rest = sudoku.Cage{Cells: rest.Cells.AndNot(cage.Cells), Sum: rest.Sum - cage.Sum}
			}
		}
		if count := rest.Cells.Len(); count > 0 && count < side {
			sums = append(sums, newSum(rest, layout.Digits()))
		}
	}
	return sums
}

func newSum(cage sudoku.Cage, all sudoku.DigitSet) sum {
	s := sum{cells: cage.Cells}
	for digits := range all + 1 {
		if digits.Len() != cage.Cells.Len() {
			continue
		}
		total := 0
		for d := range digits.All() {
			total += int(d)
		}
		if total == cage.Sum {
			s.combinations = append(s.combinations, digits)
		}
	}
	return s
}

// pruneSums keeps the digits of the combinations that can still cover their cells, and returns a sum that has none.
// A digit in all of them leaves the cells that see each of its places.
func (g *general) pruneSums(o *options) sudoku.CellSet {
	for _, s := range g.sums {
		possible, needed := sudoku.DigitSet(0), sudoku.AllDigits
		for _, digits := range s.combinations {
			if o.covers(s.cells, digits) {
				possible, needed = possible|digits, needed&digits
			}
		}
		if possible == 0 {
			return s.cells
		}
		for d := range (sudoku.AllDigits &^ possible).All() {
			o.places[d] = o.places[d].AndNot(s.cells)
		}
		for d := range needed.All() {
			seeing := o.empty
			for c := range o.places[d].And(s.cells).All() {
				seeing = seeing.And(g.layout.Peers(c))
			}
			o.places[d] = o.places[d].AndNot(seeing)
		}
	}
	return sudoku.CellSet{}
}

// covers reports whether each digit has a place among the cells, and each cell one of the digits.
func (o *options) covers(cells sudoku.CellSet, digits sudoku.DigitSet) bool {
	var covered sudoku.CellSet
	for d := range digits.All() {
		places := o.places[d].And(cells)
		if places.IsEmpty() {
			return false
		}
		covered = covered.Or(places)
	}
	return covered == cells
}
