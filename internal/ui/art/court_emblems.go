package art

import "image/color"

// shaft is a rod through the hand, up to the given height.
func (p portrait) shaft(ink color.RGBA, width, top float64) {
	rod := shape("M0 7")
	rod.lineTo(point{0, top})
	p.stroke(ink, width, rod)
}

func sword(p portrait) {
	p.fill(steel, both("M0 -53 L2.6 -47 V-7 H0"))
	p.fill(mix(steel, navy, 0.35), shape("M0 -53 L2.6 -47 V-7 H0"))
	p.shaft(brass, 2.2, -6)
	p.stroke(gold, 2, both("M0 -6.4 Q4 -6 6.4 -8"))
	p.fill(gold, circle(0, 6.6, 2))
}

func sceptre(p portrait) {
	p.shaft(gold, 1.9, -38)
	p.fill(brass, shape("R-2.4 -34 4.8 1.8 0.9 O0 -22 1.7"))
	p.fill(gold, both("M0 -52 C4 -47 3 -42 1 -38 C3 -44 8 -44 6.6 -38.6 Q4 -40 2 -34 H0"))
	p.fill(p.robe, circle(0, -44, 1.3))
}

func axe(p portrait) {
	p.fill(steel, shape("M0 -43 Q4 -43 6.6 -47 Q11 -39 6.6 -31 Q4 -36 0 -36 L-5.4 -39.5 Z"))
	p.shaft(gold, 1.9, -45)
	p.fill(brass, both("M0 -52 L1.8 -46 0 -44 R-1.7 -43.4 3.4 7.8 0.8"))
}

func orb(p portrait) {
	p.shaft(gold, 1.9, -48)
	p.fill(p.trim, circle(0, -38, 5))
	p.stroke(gold, 1.3, shape("O0 -38 5 M-5 -38.4 Q0 -36 5 -38.4 M0 -37.4 V-43"))
	p.fill(gold, circle(0, -1.7, 1.7).around(3).shifted(0, -48))
}

// stem is the stalk and leaves of a flower whose head is 27 units above the hand.
func (p portrait) stem() {
	p.shaft(green, 1.1, -27)
	p.fill(green, shape("M0 -13 Q0.6 -20 6.6 -21 Q6.4 -14 0 -13"))
}

func rose(p portrait) {
	p.stem()
	bloom := p.at(0, -29)
	bloom.fill(p.robe, circle(0, -3.5, 3).around(5))
	bloom.fill(mix(p.robe, paper, 0.55), circle(0, 1.9, 1.8).around(5))
	bloom.fill(p.trim, circle(0, 0, 1.3))
}

func daisy(p portrait) {
	p.stem()
	bloom := p.at(0, -29)
	bloom.fill(gold, both("M0 -1 C2.6 -4 1.8 -7 0 -7.2").around(9))
	bloom.fill(p.robe, circle(0, 0, 2.2))
}

func tulip(p portrait) {
	p.stem()
	p.fill(brass, both("M0 -37 Q6 -31 0 -25"))
	p.fill(gold, both("M0 -28 Q1 -33 5.2 -35.4 C6.6 -28 4.6 -24 0 -24"))
}

func fan(p portrait) {
	p.shaft(gold, 1.3, -22)
	plumes := p.at(0, -20)
	plumes.fill(p.robe, both("M0 0 C3 -10 3.6 -16 0 -17").fanned(3, 21))
	plumes.fill(straw, circle(0, -12.6, 1.1).fanned(3, 21))
	p.fill(gold, circle(0, -21, 2.2))
}

func lance(p portrait) {
	p.fill(p.trim, shape("M0 -40 H9 L6 -36.4 9 -32.8 H0 Z"))
	p.shaft(gold, 1.6, -42)
	p.fill(mix(steel, navy, 0.25), both("M0 -54 L2.8 -45 0 -41"))
}

func leaf(p portrait) {
	p.fill(green, both("M0 -42 C6 -35 7 -23 0 -17"))
	p.shaft(gold, 1, -18)
	p.stroke(straw, 0.5, both("M0 -17 V-37 M0 -21 L3 -25 M0 -25.4 L3 -29.4 M0 -29.8 L2.2 -33"))
}

func key(p portrait) {
	p.shaft(gold, 2, -31)
	p.stroke(gold, 1.5, circle(0, -2.9, 2.2).around(4).shifted(0, -36))
	p.fill(gold, shape("M0 -23 H5.4 V-21 H3.4 V-19.4 H5.4 V-17.4 H0 Z"))
	p.fill(p.robe, circle(0, -36, 1.7))
}

func arrow(p portrait) {
	p.fill(p.trim, both("M0 -16 L3.6 -13 V-10.6 L0 -13.6 M0 -20 L3.6 -17 V-14.6 L0 -17.6 M0 -24 L3.6 -21 V-18.6 L0 -21.6"))
	p.shaft(gold, 1.3, -43)
	p.fill(mix(steel, navy, 0.25), both("M0 -52 L3.8 -41.6 0 -43.6"))
}
