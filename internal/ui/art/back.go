package art

import (
	"image"
	"image/color"
)

// Pattern is a design for the backs of the cards.
type Pattern uint8

// The patterns, and their number; `for p := range Patterns` visits them all.
const (
	Rings Pattern = iota
	Trellis
	Waves
	Rays
	Patterns
)

// patterns each fill a card from its centre, with so many repeats to a row and one unit to a repeat.
var patterns = [Patterns]struct {
	name   string
	ground color.RGBA
	fill   func(p pen, ground color.RGBA, across int)
}{
	Rings:   {"rings", navy, rings},
	Trellis: {"trellis", rgb(0x9A2428), trellis},
	Waves:   {"waves", rgb(0x0F5F69), waves},
	Rays:    {"rays", rgb(0x4A2C68), rays},
}

func (p Pattern) String() string { return patterns[p].name }

// PatternNamed is the inverse of Pattern.String. An unknown name gives the first.
func PatternNamed(name string) Pattern {
	for p := range Patterns {
		if p.String() == name {
			return p
		}
	}
	return Rings
}

// Back draws the back of a card, the same size and shape as a [Face]: a medallion on the deck's pattern.
func Back(width int, d Deck) *image.RGBA {
	pattern, across := patterns[d.Pattern], 6
	ground := pattern.ground
	if d.HighContrast {
		ground = mix(ground, black, 0.4)
	}
	if d.Compact {
		across = 4
	}
	p := d.blank(width)
	border, rule := p.whole(3), p.whole(0.6)
	field := border + p.whole(2)
	p.fill(ground, inset(p, border))
	pattern.fill(centred(p.within(inset(p, field))).scaled((cardWidth-2*field)/float64(across)), ground, across)
	p.stroke(mix(ground, straw, 0.8), rule, inset(p, field+rule/2))
	medallion(centred(p), ground)
	return p.image
}

// rings fills a card with rings that cross at whole units, so many to a row, and puts a star in each.
func rings(p pen, ground color.RGBA, across int) {
	down := across * 3 / 2
	p = p.at(-float64(across)/2, -float64(down+1)/2)
	petals := shape("M0 0 A0 0.5 90 A0.5 0 90").around(4).shifted(0.5, 0.5)
	star := shape("M0 -0.14 Q0.03 -0.03 0.14 0 L0 0").around(4).shifted(1, 0.5)
	p.fill(mix(ground, rgb(0x7FB0D8), 0.36), petals.repeated(across, 1, 0).repeated(down+1, 0, 1))
	p.fill(gold, star.repeated(across-1, 1, 0).repeated(down+1, 0, 1))
}

// trellis is diamonds, with a stud where their corners meet.
func trellis(p pen, ground color.RGBA, across int) {
	down := across + 2
	p = p.stretched(1, 1.4).at(-float64(across)/2, -float64(down)/2)
	tile := func(outline path) path { return outline.repeated(across+1, 1, 0).repeated(down+1, 0, 1) }
	diamond := shape("M0 -0.42 L0.42 0 L0 0.42 L-0.42 0 Z")
	p.fill(mix(ground, rgb(0xF2A08C), 0.34), tile(diamond))
	p.fill(mix(ground, black, 0.25), tile(diamond.shifted(0.5, 0.5)))
	p.fill(gold, tile(shape("M0 -0.12 L0.12 0 L0 0.12 L-0.12 0 Z").shifted(0.5, 0.5)))
}

// waves is rows of arcs, each row in front of the last.
func waves(p pen, ground color.RGBA, across int) {
	const rise = 0.5
	p, across = p.scaled(1.5), across*2/3
	rows, crest := across*3+4, mix(ground, rgb(0x9FE0DA), 0.5)
	for row := range rows {
		line := p.at(-float64(across+row%2)/2, (float64(row)-float64(rows-2)/2)*rise*0.75)
		for i, ink := range []color.RGBA{crest, ground, crest, ground, gold} {
			line.fill(ink, circle(0, 0, []float64{0.56, 0.48, 0.38, 0.3, 0.13}[i]).repeated(across+2, 1, 0))
		}
	}
}

// rays spread from the medallion, through two circles of stars.
func rays(p pen, ground color.RGBA, across int) {
	count := across * 4
	p = p.scaled(float64(across))
	wedge := shape("M0 0 L0 -1")
	wedge.arc(point{}, 180/float64(count))
	p.turned(-90/float64(count)).fill(mix(ground, rgb(0xC9A4F0), 0.32), wedge.around(count))
	star := shape("M0 -0.045 Q0.01 -0.01 0.045 0 L0 0").around(4)
	p.fill(gold, star.shifted(0, -0.4).around(count/2))
	p.turned(360/float64(count)).fill(gold, star.shifted(0, -0.63).around(count/2))
}

func medallion(p pen, ground color.RGBA) {
	p.fill(ground, circle(0, 0, 24.5))
	p.stroke(straw, 0.8, circle(0, 0, 22))
	p.fill(gold, circle(0, -19.4, 0.65).around(32))
	p.turned(22.5).fill(gold, both("M0 -9 Q3.4 -13 0 -16.6").around(8))
	p.rosette(paper, 16.8)
}
