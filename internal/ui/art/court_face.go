package art

import "image/color"

func (p portrait) shade() color.RGBA { return mix(p.skin, auburn, 0.28) }
func (p portrait) lock() color.RGBA  { return mix(p.hair, paper, 0.3) }

// face paints the skin, the cheeks and the nose, seen from the front.
func (p portrait) face() {
	p.fill(p.skin, both("M0 -12 H9 V0 C9 7 4.5 12 0 12"))
	p.fill(mix(p.skin, red, 0.2), both("O5.4 3.4 2"))
	p.stroke(mix(p.skin, chestnut, 0.65), 0.6, shape("M-0.7 -1.6 L-1.5 3 Q-0.4 4.1 1 3.4"))
}

// eyes paints open eyes, which glance to the left or right by up to one unit, under brows.
func (p portrait) eyes(glance float64) {
	almonds := both("M2 -1.2 Q4.2 -3.8 6.6 -1.4 Q4.4 0.7 2 -1.2")
	p.fill(paper, almonds)
	p.within(almonds).fill(soot, both("O4.3 -1.5 1.2").shifted(glance, 0))
	p.stroke(soot, 0.6, both("M2 -1.2 Q4.2 -3.8 6.8 -1.4"))
	p.brows()
}

// loweredEyes paints closed lids.
func (p portrait) loweredEyes() {
	p.fill(p.shade(), both("M2 -1.4 Q4.2 -4 6.6 -1.6 Q4.4 0.9 2 -1.4"))
	p.stroke(soot, 0.75, both("M2 -1.4 Q4.4 0.9 6.8 -1.6"))
	p.brows()
}

func (p portrait) brows() {
	p.stroke(mix(p.hair, soot, 0.4), 0.7, both("M2 -4.4 Q4.6 -5.8 7 -4.2"))
}

func (p portrait) lips() {
	p.fill(red, both("M0 6.3 Q1 5.3 2.8 6.8 Q1.6 8.7 0 8.7"))
	p.stroke(mix(red, soot, 0.5), 0.3, both("M0 7.1 Q1.4 7.2 2.6 6.8"))
}

func (p portrait) smile() { p.stroke(mix(red, p.skin, 0.15), 0.8, both("M0 7.5 Q1.5 7.5 2.6 6.6")) }

// profile paints a face that looks to the left.
func (p portrait) profile() {
	outline := shape(`M8 -12 H-8.4 Q-9.4 -6 -8.6 -3 L-11.6 2.6 Q-11.4 3.8 -8.9 4.2 L-9.2 6 -8.4 6.9 -8.8 7.8
		Q-8 8.6 -8.2 10 C-8 14 2 12 8 4 Z`)
	p.stroke(mix(p.skin, chestnut, 0.5), 0.9, outline) // no hair parts this face from the pale ground
	p.fill(p.skin, outline)
	p.fill(mix(p.skin, red, 0.2), circle(-2.6, 3.6, 2.2))
	p.fill(paper, shape("M-6.6 -2.6 Q-4.6 -2.6 -2.6 -1.2 Q-4.6 -0.2 -6.4 -0.2 Z"))
	p.fill(soot, circle(-5.7, -1.4, 1.1))
	p.stroke(soot, 0.6, shape("M-7 -2.6 Q-4.6 -2.8 -2.4 -1.2"))
	p.stroke(mix(p.hair, soot, 0.4), 0.75, shape("M-7.6 -4.8 Q-4.6 -5.8 -2 -4"))
	p.stroke(mix(red, p.skin, 0.15), 0.7, shape("M-8.2 6.9 Q-6.6 7.1 -5.4 6.2"))
}

// moustache paints the lower lip and the whiskers over it; half is their right half.
func (p portrait) moustache(half string) {
	p.fill(mix(red, p.skin, 0.3), both("M0 6.4 H2.4 Q2 8.8 0 8.8"))
	p.fill(mix(p.hair, soot, 0.22), both(half))
}

// circlet is the jewelled band at the foot of a king's crown.
func (p portrait) circlet() {
	p.fill(brass, shape("R-11.2 -12 22.4 4.2 1.4"))
	p.fill(paper, both("O4.2 -9.9 0.8"))
	p.fill(p.robe, both("M0 -11.6 L1.9 -9.9 0 -8.2 O8.2 -9.9 1.1"))
}
