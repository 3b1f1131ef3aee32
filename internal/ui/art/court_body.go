package art

import "mulligan/internal/cards"

// coarsestWeave is the size of a pixel, in units, from which a weave would only muddy the cloth.
const coarsestWeave = 1.2

// body paints the shoulders: the rank decides the cut, and the suit the weave of the cloth.
func (p portrait) body(c cards.Card) {
	if c.Rank() == cards.Queen {
		p.standingCollar()
	}
	shoulders := both("M0 14 H7 C14 18 26 18 32 25 C37 31 38 40 38 52 H0")
	p.fill(p.robe, shoulders)
	if p.pixel() < coarsestWeave {
		p.with(p.within(shoulders)).weave(c.Suit())
	}
	switch c.Rank() {
	case cards.King:
		p.ermine()
	case cards.Queen:
		p.bodice()
	default:
		p.doublet()
	}
}

func (p portrait) weave(s cards.Suit) {
	thread := mix(p.robe, straw, 0.5)
	staggered := func(motif string) path {
		return shape(motif).repeated(2, 3.5, 4).repeated(4, 7, 0).repeated(4, 0, 8).shifted(11, 20).mirrored()
	}
	switch s {
	case cards.Clubs:
		p.fill(thread, staggered("O0 0 1"))
	case cards.Diamonds:
		p.stroke(thread, 0.5, shape("M-42 14 L-4 52").repeated(12, 7, 0).mirrored())
	case cards.Hearts:
		p.stroke(thread, 0.5, staggered("M-3.5 0 Q0 6 3.5 0"))
	default:
		p.stroke(thread, 0.6, shape("M6 12 C12 22 14 36 14 52").repeated(6, 4.2, 0).mirrored())
	}
}

// ermine is a king's fur collar, over a tunic and a chain of office.
func (p portrait) ermine() {
	fur := both("M0 12 H9 L21 18.6 C22 30 17 42 11 52 H0")
	p.stroke(gold, 2.4, both("M21 19.4 C22 30 17 42 11 52"))
	p.stroke(gold, 1.4, both("M9 12 L21.3 18.8"))
	p.fill(paper, fur)
	tail := both("M0 -1.6 Q1.6 1 0 1.5")
	p.fill(soot, tail.shifted(17.4, 22.5).repeated(2, -4, 4.6).repeated(3, -1.6, 9).mirrored())
	p.fill(p.trim, both("M0 12 H9 C12 24 9 38 4 52 H0"))
	p.at(0, 10).fill(gold, circle(0, 17, 1.15).fanned(9, 8.6))
}

// standingCollar is the lace that rises behind a queen's neck.
func (p portrait) standingCollar() {
	lace := p.at(0, 21)
	lace.fill(gold, circle(0, -22, 2.9).fanned(15, 12))
	lace.fill(paper, append(circle(0, -22, 2.2).fanned(15, 12), shape("M-22 0 A0 0 180 Z")...))
	lace.stroke(straw, 0.5, shape("M0 -8 V-22").fanned(15, 12))
}

// bodice is a queen's gown and pearls.
func (p portrait) bodice() {
	front := "M15 17.6 C15 30 9 42 4 52"
	p.fill(mix(p.hair, soot, 0.3), both("M0 6 H8 L9.6 18 H0")) // her hair, behind her neck
	p.fill(p.trim, both(front+" H0 V17.6"))
	p.stroke(gold, 1.8, both(front))
	p.stroke(straw, 0.6, both("M0 33 L9.5 29 M0 37 L9 33 M0 41 L8 37.5"))
	p.fill(p.skin, both("M0 8 H4 V13 C4 16 10 16.4 14 17.2 C13 24 6 27 0 28"))
	p.stroke(gold, 1.6, both("M14.4 17.6 C13 24 6 27 0 28"))
	p.fill(p.shade(), both("M0 8 H4 V12.6 Q2.5 15 0 15.2"))
	p.at(0, 13).fill(paper, circle(0, 7, 0.95).fanned(9, 15))
	p.fill(p.robe, both("M0 20.8 L1.7 23 0 25.4"))
}

// doublet is a jack's buttoned jacket and wide collar.
func (p portrait) doublet() {
	p.fill(p.trim, both("M0 14 H7 L17 17.6 12 52 H0"))
	p.stroke(gold, 1.8, both("M17 18.4 L12 52"))
	p.stroke(straw, 0.7, both("M0 25 H6").repeated(4, 0, 4))
	p.fill(gold, both("O6.5 25 1.1").repeated(4, 0, 4))
	p.fill(p.shade(), both("M0 8 H4.6 V16 L0 20"))
	collar := both("M0 18.5 L5.2 12.6 13.5 17 7.5 23.5 Z")
	p.stroke(gold, 1.1, collar)
	p.fill(paper, collar)
}

// hand grips the y axis at the origin.
func (p portrait) hand() {
	p.fill(paper, shape("M2 -2.6 L6.8 -1.4 Q7 4.6 2.4 7.2 L-0.6 3 Z"))
	p.fill(p.skin, shape("R-3.8 -3.6 7.6 7.4 2.6"))
	p.stroke(mix(p.skin, chestnut, 0.55), 0.45, shape("M-3.5 -1.6 H0").repeated(3, 0, 1.8))
}
