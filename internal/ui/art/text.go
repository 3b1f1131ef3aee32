package art

import (
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"mulligan/internal/fonts"
)

// text is the outline of closely set capitals or digits, one unit high, standing on the x axis to the right of the origin.
func text(letters string) path {
	const gap = 0.14
	font := must(sfnt.Parse(fonts.Bold))
	capital, _ := bounds(glyph(font, 'H'))
	var all path
	x := 0.0
	for _, letter := range letters {
		outline := glyph(font, letter).mapped(func(q point) point { return q.times(-1 / capital.y) })
		low, high := bounds(outline)
		all = append(all, outline.shifted(x-low.x, 0)...)
		x += high.x - low.x + gap
	}
	return all
}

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
