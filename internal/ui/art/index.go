package art

import (
	"sync"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"mulligan/internal/fonts"
	"mulligan/internal/klondike"
)

// lettering is where a rank is printed, in units.
type lettering struct{ left, top, height, maxWidth float64 }

var (
	cornerLettering  = lettering{left: 5, top: 4.4, height: 15.4, maxWidth: 19}
	compactLettering = lettering{left: 5.5, top: 6.5, height: 28, maxWidth: 33}
)

// IndexHeight is the share of a card's height, from the top, that must show for its rank and suit to be read.
// They can also be read from the left two fifths of the card alone.
func (d Deck) IndexHeight() float32 {
	if d.Compact {
		return 0.275
	}
	return 0.16
}

func (d Deck) cornerIndex(p pen, c klondike.Card) {
	right, middle := d.printRank(p, c, cornerLettering)
	pip(p.at(max(right, 18)+8.4, middle), d.ink(c.Suit()), c.Suit(), 14.4)
}

func (d Deck) compactIndex(p pen, c klondike.Card) {
	_, middle := d.printRank(p, c, compactLettering)
	pip(p.at(78, middle), d.ink(c.Suit()), c.Suit(), 30)
}

// printRank prints a card's rank with its top and foot on whole pixels, and tells where it ends and its middle height.
func (d Deck) printRank(p pen, c klondike.Card, l lettering) (right, middle float64) {
	left, top, size := p.whole(l.left), p.whole(l.top), p.whole(l.height)
	letters := rankOutlines()[c.Rank()]
	_, high := bounds(letters)
	width := min(high.x*size, l.maxWidth)
	p = p.at(left, top+size).stretched(width/high.x, size)
	p.fill(d.ink(c.Suit()), letters)
	if d.HighContrast {
		p.stroke(d.ink(c.Suit()), 0.035, letters)
	}
	return left + width, top + size/2
}

// rankOutlines holds each rank's index, one unit high, starting at the origin and standing on the x axis.
var rankOutlines = sync.OnceValue(func() (outlines [klondike.King + 1]path) {
	const gap = 0.11
	font := must(sfnt.Parse(fonts.Bold))
	capital, _ := bounds(glyph(font, 'H'))
	for r := klondike.Ace; r <= klondike.King; r++ {
		x := 0.0
		for _, letter := range r.Index() {
			outline := glyph(font, letter).mapped(func(q point) point { return q.times(-1 / capital.y) })
			low, high := bounds(outline)
			outlines[r] = append(outlines[r], outline.shifted(x-low.x, 0)...)
			x += high.x - low.x + gap
		}
	}
	return outlines
})

func glyph(font *sfnt.Font, letter rune) path {
	var p path
	for _, segment := range must(font.LoadGlyph(nil, must(font.GlyphIndex(nil, letter)), fixed.I(256), nil)) {
		arg := func(i int) point { return point{float64(segment.Args[i].X), float64(segment.Args[i].Y)} }
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			p.moveTo(arg(0))
		case sfnt.SegmentOpLineTo:
			p.lineTo(arg(0))
		case sfnt.SegmentOpQuadTo:
			p.quadTo(arg(0), arg(1))
		case sfnt.SegmentOpCubeTo:
			p.cubeTo(arg(0), arg(1), arg(2))
		}
	}
	return p
}

// must is for reading the embedded font, which fails only in a broken build.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
