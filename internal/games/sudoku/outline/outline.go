// Package outline traces the border of a set of cells, for the screen and for paper.
// Lengths are in cells, from the board's top left corner.
package outline

import (
	"math"

	"mulligan/internal/games/sudoku"
)

// Stroke is a level or upright line from its top left end to the other.
type Stroke struct{ X0, Y0, X1, Y1 float64 }

// Of is the border of cells, drawn some way inside it, as one stroke from each corner to the next.
func Of(cells sudoku.CellSet, inset float64) []Stroke {
	has := func(row, column int) bool {
		return row >= 0 && row < 9 && column >= 0 && column < 9 && cells.Has(sudoku.CellAt(row, column))
	}
	var strokes []Stroke
	for c := range cells.All() {
		for _, out := range [...]int{-1, 1} {
			if from, to, ok := stretch(has, c.Row(), c.Column(), out, inset); ok {
				y := float64(c.Row()) + 0.5 + float64(out)*(0.5-inset)
				strokes = append(strokes, Stroke{from, y, to, y})
			}
			if from, to, ok := stretch(func(column, row int) bool { return has(row, column) }, c.Column(), c.Row(), out, inset); ok {
				x := float64(c.Column()) + 0.5 + float64(out)*(0.5-inset)
				strokes = append(strokes, Stroke{x, from, x, to})
			}
		}
	}
	return strokes
}

// stretch is the straight piece of border along a line that starts at a cell, on the side that faces out.
func stretch(has func(line, along int) bool, line, start, out int, inset float64) (from, to float64, ok bool) {
	borders := func(along int) bool { return has(line, along) && !has(line+out, along) }
	if !borders(start) || borders(start-1) {
		return 0, 0, false
	}
	end := start
	for borders(end) {
		end++
	}
	// It stops short at an outer corner, and reaches round an inner one.
	reach := func(along int) float64 {
		if has(line, along) {
			return inset
		}
		return -inset
	}
	return float64(start) - reach(start-1), float64(end) + reach(end), true
}

// Dashes cuts a stroke into dashes about one period apart, with a dash at each end so that corners are drawn.
func (s Stroke) Dashes(period float64) []Stroke {
	const inked = 0.55
	count := max(1, math.Round((s.X1-s.X0+s.Y1-s.Y0)/period))
	var dashes []Stroke
	for i := 0.0; i <= count; i++ {
		from, to := max(0, i-inked/2)/count, min(count, i+inked/2)/count
		dashes = append(dashes, Stroke{s.X0 + (s.X1-s.X0)*from, s.Y0 + (s.Y1-s.Y0)*from, s.X0 + (s.X1-s.X0)*to, s.Y0 + (s.Y1-s.Y0)*to})
	}
	return dashes
}

// CageInset is how far inside its cells a cage is drawn.
const CageInset = 0.08

// Cage is a cage's dashed border. It leaves open the corner of the first cell where a label of some size stands.
func Cage(cells sudoku.CellSet, labelWidth, labelHeight, period float64) []Stroke {
	left, top := float64(cells.First().Column()), float64(cells.First().Row())
	var dashes []Stroke
	for _, s := range Of(cells, CageInset) {
		if math.Floor(s.X0) == left && math.Floor(s.Y0) == top && s.X0-left < 0.5 && s.Y0-top < 0.5 {
			if s.Y0 == s.Y1 {
				s.X0 = max(s.X0, left+labelWidth)
			} else {
				s.Y0 = max(s.Y0, top+labelHeight)
			}
		}
		dashes = append(dashes, s.Dashes(period)...)
	}
	return dashes
}
