package art

import "image"

const logoGrid = 100

// Logo draws the app's icon: an arrow turning back on a card, in front of a grid, on a rounded square.
func Logo(size int) *image.RGBA { return logo(size, 22, 1) }

// FullBleedLogo is the [Logo] for systems that cut their own shape from it. It is opaque all over,
// and the picture keeps within the middle circle of four fifths of its width.
func FullBleedLogo(size int) *image.RGBA { return logo(size, 0, 0.8) }

func logo(size int, cornerRadius, zoom float64) *image.RGBA {
	p := newPen(size, size, float64(max(size, 1))/logoGrid)
	p.fill(green, roundRect(0, 0, logoGrid, logoGrid, cornerRadius))
	p = p.at(logoGrid/2, logoGrid/2).scaled(zoom)
	card := shape("R-25 -34 50 68 7")
	if size < 32 { // too few pixels for more than the card and its arrow
		p.fill(paper, shape("R-31.25 -37.5 62.5 75 8"))
		undoArrow(p.scaled(1.25))
		return p.image
	}

	shadow := mix(green, black, 0.25)
	behind := p.at(-12, -1).turned(-13).scaled(0.92)
	behind.at(0, 2).fill(shadow, card)
	behind.fill(gold, card)
	behind.within(card).stroke(mix(gold, paper, 0.6), 1.8, shape("M-10 -34 V34 M8 -34 V34 M-25 -17 H25 M-25 0 H25 M-25 17 H25"))

	front := p.at(10, 1).turned(8)
	front.at(-0.6, 2).fill(shadow, card)
	front.fill(paper, card)
	undoArrow(front)
	front.fill(red, both("M0 -2.4 C2 -7 9 -2 0 4.4").shifted(15.5, -25.5).around(2))
	return p.image
}

func undoArrow(p pen) {
	head := shape("M-17 -7 L-6 -16 V2 Z")
	p.stroke(green, 7, shape("M-6 -7 H3 A3 4 180 H-6"))
	p.stroke(green, 2.5, head)
	p.fill(green, head)
}
