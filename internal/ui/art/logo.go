package art

import (
	"image"

	"mulligan/internal/cards"
)

const logoGrid = 100

// Logo draws the app's icon: an arrow turning back on a card, in front of a grid, on a rounded square.
func Logo(size int) *image.RGBA { return logo(size, 22, 1) }

// FullBleedLogo is the [Logo] for systems that cut their own shape from it. It is opaque all over,
// and the picture keeps within the middle circle of four fifths of its width.
func FullBleedLogo(size int) *image.RGBA { return logo(size, 0, 0.78) }

func logo(size int, cornerRadius, zoom float64) *image.RGBA {
	p := newPen(size, size, float64(max(size, 1))/logoGrid)
	p.fill(green, roundRect(0, 0, logoGrid, logoGrid, cornerRadius))
	p = p.at(logoGrid/2, logoGrid/2).scaled(zoom)
	if size < 32 { // too few pixels for more than the card and its arrow
		p.fill(paper, shape("R-31.25 -37.5 62.5 75 8"))
		undoArrow(p.at(1, 2).scaled(1.4))
		return p.image
	}
	sudokuTile(p.at(-9, -3).turned(-10))

	card, front := shape("R-22.5 -31.5 45 63 6"), p.at(13, 4).turned(8)
	front.at(-0.8, 1.6).fill(mix(green, black, 0.25), card)
	front.fill(paper, card)
	undoArrow(front.at(0.6, 1.5).scaled(0.9))
	for _, degrees := range []float64{0, 180} {
		pip(front.turned(degrees).at(14, -23), red, cards.Hearts, 8)
	}
	return p.image
}

// sudokuTile is one box of a grid. The card hides all but its first column.
func sudokuTile(p pen) {
	const cell = 18
	tile := shape("R-27 -27 54 54 6")
	p.at(0, 1.6).fill(mix(green, black, 0.25), tile)
	p.fill(gold, tile)
	p.within(tile).stroke(straw, 1.3, shape("M-9 -27 V27 M-27 -9 H27").around(2))
	for row, digit := range []string{"5", "3", "8"} {
		p.at(-cell-3.4, float64(row-1)*cell+4.6).scaled(9.2).fill(mix(green, black, 0.35), text(digit))
	}
}

func undoArrow(p pen) {
	head := shape("M-16 -7 L-6 -15.5 V1.5 Z")
	p.stroke(green, 6.6, shape("M-6 -7 H2 A2 4 180 H-6"))
	p.stroke(green, 2.5, head)
	p.fill(green, head)
}
