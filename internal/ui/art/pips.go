package art

import (
	"image/color"

	"mulligan/internal/cards"
)

// suitOutlines are centred on the origin, and suitSize units high.
var suitOutlines = [cards.Suits]path{
	cards.Clubs: both(`M0 -50 C13 -50 22 -40 22 -28 C22 -20 18 -13 11 -7 C16 -10 22 -12 27 -12
		C40 -12 49 -2 49 10.5 C49 23 40 33 27 33 C17 33 8 27 3.5 17 C4 33 9 43 17 49 H0`),
	cards.Diamonds: both("M0 -52 Q18 -23 41 0 Q18 23 0 52"),
	cards.Hearts:   both("M0 -27 C4 -40 13 -47 25 -47 C39 -47 48 -36 48 -21 C48 5 16 23 0 49"),
	cards.Spades: both(`M0 -51 C14 -28 44 -13 44 11 C44 24 35 32 25 32 C16 32 8 27 3.5 19
		C4 34 9 43 17 49 H0`),
}

const suitSize = 100

// pip draws a suit's symbol on the origin.
func pip(p pen, ink color.RGBA, s cards.Suit, size float64) {
	p.scaled(size/suitSize).fill(ink, suitOutlines[s])
}

// pipRows gives the heights of a rank's pips, from -1 at the top to 1 at the bottom.
var pipRows = [...]struct{ pairs, singles []float64 }{
	2:  {singles: []float64{-0.85, 0.85}},
	3:  {singles: []float64{-0.95, 0, 0.95}},
	4:  {pairs: []float64{-0.9, 0.9}},
	5:  {pairs: []float64{-0.9, 0.9}, singles: []float64{0}},
	6:  {pairs: []float64{-0.95, 0, 0.95}},
	7:  {pairs: []float64{-0.95, 0, 0.95}, singles: []float64{-0.475}},
	8:  {pairs: []float64{-0.95, 0, 0.95}, singles: []float64{-0.475, 0.475}},
	9:  {pairs: []float64{-1, -1.0 / 3, 1.0 / 3, 1}, singles: []float64{0}},
	10: {pairs: []float64{-1, -1.0 / 3, 1.0 / 3, 1}, singles: []float64{-2.0 / 3, 2.0 / 3}},
}

// pips lays out a card from two to ten around the origin. The lower pips face the other end.
func (d Deck) pips(p pen, c cards.Card) {
	const column, reach = 23.5, 34.5
	size := min(25, max(19, 28-float64(c.Rank())))
	draw := func(x, row float64) {
		p := p.at(x, row*reach)
		if row > 0 {
			p = p.turned(180)
		}
		pip(p, d.ink(c.Suit()), c.Suit(), size)
	}
	for _, row := range pipRows[c.Rank()].pairs {
		draw(-column, row)
		draw(column, row)
	}
	for _, row := range pipRows[c.Rank()].singles {
		draw(0, row)
	}
}

// ace draws one large pip in a gilt wreath around the origin.
func (d Deck) ace(p pen, s cards.Suit) {
	p.fill(mix(d.paper(), gold, 0.1), circle(0, 0, 32))
	p.stroke(gold, 0.8, circle(0, 0, 32))
	p.fill(gold, both("M0 -33.6 Q2 -36 0 -40").around(20))
	p.turned(9).fill(d.ink(s), circle(0, -35.4, 0.75).around(20))
	p.fill(gold, both("M0 -41.5 L2.2 -44.5 0 -47.5").around(2))

	p = p.at(0, aceCentres[s].pip)
	pip(p, d.ink(s), s, 47)
	p.at(0, aceCentres[s].rosette).rosette(straw, 5.8)
}

// aceCentres are the heights at which an ace's pip looks centred in its wreath, and the rosette in the pip.
var aceCentres = [cards.Suits]struct{ pip, rosette float64 }{
	cards.Clubs:  {-1.5, 2.6},
	cards.Hearts: {2.5, -0.5},
	cards.Spades: {-1.5, -0.5},
}

// rosette is the flower that marks the aces, the courts and the back as one deck.
func (p pen) rosette(ink color.RGBA, radius float64) {
	p.scaled(radius).fill(ink, append(both("M0 -0.26 Q0.36 -0.68 0 -1").around(8), circle(0, 0, 0.15)...))
}
