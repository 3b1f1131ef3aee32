package art

import (
	"image"
	"image/color"
)

// Back draws the back of a card, the same size and shape as a [Face]: a medallion on interlocking rings.
func Back(width int, d Deck) *image.RGBA {
	ground, rings := navy, 6
	if d.HighContrast {
		ground = mix(navy, black, 0.4)
	}
	if d.Compact {
		rings = 4
	}
	p := d.blank(width)
	border, rule := p.whole(3), p.whole(0.6)
	field := border + p.whole(2)
	p.fill(ground, inset(p, border))
	lattice(centred(p.within(inset(p, field))).scaled((cardWidth-2*field)/float64(rings)), ground, rings)
	p.stroke(mix(ground, straw, 0.8), rule, inset(p, field+rule/2))
	medallion(centred(p), ground)
	return p.image
}

// lattice fills a card with rings that cross at whole units, so many to a row, and puts a star in each.
func lattice(p pen, ground color.RGBA, across int) {
	down := across * 3 / 2
	p = p.at(-float64(across)/2, -float64(down+1)/2)
	petals := shape("M0 0 A0 0.5 90 A0.5 0 90").around(4).shifted(0.5, 0.5)
	star := shape("M0 -0.14 Q0.03 -0.03 0.14 0 L0 0").around(4).shifted(1, 0.5)
	p.fill(mix(ground, rgb(0x7FB0D8), 0.36), petals.repeated(across, 1, 0).repeated(down+1, 0, 1))
	p.fill(gold, star.repeated(across-1, 1, 0).repeated(down+1, 0, 1))
}

func medallion(p pen, ground color.RGBA) {
	p.fill(ground, circle(0, 0, 24.5))
	p.stroke(straw, 0.8, circle(0, 0, 22))
	p.fill(gold, circle(0, -19.4, 0.65).around(32))
	p.turned(22.5).fill(gold, both("M0 -9 Q3.4 -13 0 -16.6").around(8))
	p.rosette(paper, 16.8)
}
