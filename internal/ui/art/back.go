package art

import "image"

// Back draws the back of a card, the same size and shape as a [Face]: interlocking rings,
// and in the middle two arrows that turn back.
func Back(width int, d Deck) *image.RGBA {
	ground := navy
	if d.HighContrast {
		ground = mix(navy, black, 0.4)
	}
	p := d.blank(width)
	margin, rings := p.whole(4), 6
	if d.Compact {
		rings = 4
	}
	p.fill(ground, inset(p, margin))

	rule := p.whole(0.6)
	field := margin + p.whole(2)
	step := (cardWidth - 2*field) / float64(rings)
	petals := both("M0 0 Q0.29 0.354 0 0.707").fanned(4, 90).mapped(func(q point) point { return q.turned(45) })
	rows := rings + 4
	lattice := centred(p.within(inset(p, field))).scaled(step).at(-float64(rings-1)/2, -float64(rows-1)/2)
	lattice.fill(mix(ground, rgb(0x7FB0D8), 0.36), petals.repeated(rings, 1, 0).repeated(rows, 0, 1))
	lattice.fill(gold, both("M0 -0.13 Q0.03 -0.03 0.13 0 Q0.03 0.03 0 0.13").shifted(0.5, 0).repeated(rings-1, 1, 0).repeated(rows, 0, 1))
	p.stroke(mix(ground, straw, 0.8), rule, inset(p, field+rule/2))

	p = centred(p)
	p.fill(ground, circle(0, 0, 23))
	p.stroke(straw, 0.9, circle(0, 0, 20.5))
	p.fill(gold, circle(0, -17.8, 0.6).around(36))
	p.stroke(paper, 2.4, shape("M10 -3.6 A0 0 -105").around(2))
	p.turned(-32).fill(paper, shape("M-6.4 -9.4 L1 -15 V-6 Z").around(2))
	p.fill(gold, both("M0 -5 Q1 -1 5 0 Q1 1 0 5"))
	return p.image
}
