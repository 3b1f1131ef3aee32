package art

import (
	"sync"

	"mulligan/internal/cards"
)

// lettering is where a rank is printed, in units.
type lettering struct{ left, top, height, maxWidth float64 }

var (
	cornerLettering  = lettering{left: 4.8, top: 4.4, height: 15.4, maxWidth: 18.4}
	compactLettering = lettering{left: 5.5, top: 6.5, height: 28, maxWidth: 33}
)

// IndexHeight is the share of a card's height, from the top, that must show for its rank and suit to be read.
// They can also be read from the left two fifths of the card alone.
func (d Deck) IndexHeight() float32 {
	if d.Compact {
		return 0.275
	}
	return 0.155
}

// RankSize is the size of type whose capitals are as tall as the rank on a card of some width.
func (d Deck) RankSize(width float64) float64 {
	const capitalHeight = 0.727 // of Inter, in ems
	if d.Compact {
		return width * compactLettering.height / cardWidth / capitalHeight
	}
	return width * cornerLettering.height / cardWidth / capitalHeight
}

func (d Deck) cornerIndex(p pen, c cards.Card) {
	right, middle := d.printRank(p, c, cornerLettering)
	pip(p.at(max(right, 18)+8.6, middle), d.ink(c.Suit()), c.Suit(), 14)
}

func (d Deck) compactIndex(p pen, c cards.Card) {
	_, middle := d.printRank(p, c, compactLettering)
	pip(p.at(78, middle), d.ink(c.Suit()), c.Suit(), 30)
}

// sideSuit repeats the suit below a compact rank, for when only the card's left side shows.
func (d Deck) sideSuit(p pen, s cards.Suit) { pip(p.at(17.5, 54), d.ink(s), s, 22) }

// printRank prints a card's rank with its top and foot on whole pixels, and tells where it ends and its middle height.
func (d Deck) printRank(p pen, c cards.Card, l lettering) (right, middle float64) {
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

// rankOutlines holds the [text] of each rank's index.
var rankOutlines = sync.OnceValue(func() (outlines [cards.King + 1]path) {
	for r := cards.Ace; r <= cards.King; r++ {
		outlines[r] = text(r.Index())
	}
	return outlines
})
