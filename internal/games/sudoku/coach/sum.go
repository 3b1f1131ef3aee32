package coach

import (
	"slices"

	"mulligan/internal/games/sudoku"
)

// Sum is the arithmetic of a killer step: some empty cells that must add up to Total.
type Sum struct {
	Cells        sudoku.CellSet
	Total        int
	Whole        int               // what the cage or the houses add up to, of which Total is the part not yet known
	Terms        []int             // for the rule of 45, the cages and digits that were added up
	Combinations []sudoku.DigitSet // for a cage, the sets of digits that can make Total
}

// remainder is what a cage's empty cells must add up to.
func (b *Board) remainder(cage sudoku.Cage) Sum {
	sum := Sum{Total: cage.Sum, Whole: cage.Sum}
	for c := range cage.Cells.All() {
		sum.Total -= int(b.grid[c])
		if b.grid[c] == sudoku.Empty {
			sum.Cells = sum.Cells.With(c)
		}
	}
	return sum
}

// Combinations are the sets of digits that can still fill a cage's empty cells, given their candidates.
func (b *Board) Combinations(cage sudoku.Cage) []sudoku.DigitSet {
	_, combinations := b.fillings(b.remainder(cage))
	return combinations
}

// fillings tries every way to make the sum from the candidates of at most nine cells. It returns the candidates that
// take part in none and, if the cells all see each other, the sets of digits that do it.
func (b *Board) fillings(sum Sum) (unfit []Candidate, combinations []sudoku.DigitSet) {
	f := filler{Board: b, distinct: true}
	for c := range sum.Cells.All() {
		f.cells[f.count] = c
		f.count++
		f.distinct = f.distinct && sum.Cells.AndNot(b.peers(c)) == c.Set()
	}
	f.fill(0, 0, sum.Total)
	for i, c := range f.cells[:f.count] {
		unfit = append(unfit, b.open(c.Set(), ^f.fits[i])...)
	}
	slices.SortFunc(f.combinations, lowestDigitsFirst)
	return unfit, f.combinations
}

func lowestDigitsFirst(p, q sudoku.DigitSet) int {
	if p.Has((p ^ q).First()) {
		return -1
	}
	return 1
}

type filler struct {
	*Board
	cells        [9]sudoku.Cell
	count        int
	distinct     bool // the cells all see each other, so the digits used say all about a partial filling
	chosen       [9]sudoku.Digit
	fits         [9]sudoku.DigitSet
	tried, works [sudoku.AllDigits + 1]bool
	combinations []sudoku.DigitSet
}

// fill reports whether the cells from i on can add up to left.
func (f *filler) fill(i int, used sudoku.DigitSet, left int) bool {
	if f.distinct && f.tried[used] {
		return f.works[used]
	}
	works := i == f.count && left == 0
	if works && f.distinct {
		f.combinations = append(f.combinations, used)
	}
	if i < f.count && left <= 9*(f.count-i) {
		open := f.Candidates(f.cells[i])
		for j, earlier := range f.cells[:i] {
			if f.distinct || f.sees(earlier, f.cells[i]) {
				open &^= f.chosen[j].Set()
			}
		}
		for d := range open.All() {
			f.chosen[i] = d
			if int(d) <= left && f.fill(i+1, used|d.Set(), left-int(d)) {
				f.fits[i], works = f.fits[i]|d.Set(), true
			}
		}
	}
	f.tried[used], f.works[used] = true, works
	return works
}

// placeTotal has a step with a sum of one cell place its digit.
func (b *Board) placeTotal(step Step) Step {
	if total := step.Sum.Total; total >= 1 && total <= 9 {
		step.Digits = sudoku.Digit(total).Set()
		step.Place = b.open(step.Sum.Cells, step.Digits)
		step.Keys = step.Place
	}
	return step
}

// keepFit has a step remove the candidates that cannot make its sum. Keys are the others.
func (b *Board) keepFit(step Step, unfit []Candidate) Step {
	step.Keys = slices.DeleteFunc(b.open(step.Sum.Cells, sudoku.AllDigits), func(c Candidate) bool { return slices.Contains(unfit, c) })
	step.Digits, step.Remove, step.basis = DigitsAmong(step.Keys), unfit, digitsOf(step.Sum.Cells)
	return step
}
