package art

import (
	"image"
	"math"

	"mulligan/internal/cards"
)

const (
	// CardAspect is a card's height over its width.
	CardAspect = 1.4
	// CardRadius is the radius of a card's corners over its width.
	CardRadius = 0.07

	cardWidth  = 100.0
	cardHeight = cardWidth * CardAspect
)

// Deck is a style of cards.
type Deck struct {
	// FourColour makes diamonds orange and clubs blue.
	FourColour bool
	// Compact suits cards under about 70 logical pixels wide: a very large index above one suit or figure.
	Compact bool
	// HighContrast has white paper, a black edge, darker inks and heavier indexes.
	HighContrast bool
	// Pattern is on the backs.
	Pattern Pattern
}

// Face draws the front of a card, width pixels wide. Its corners are transparent.
func Face(c cards.Card, width int, d Deck) *image.RGBA {
	p := d.blank(width)
	switch {
	case d.Compact:
		d.compactFace(p, c)
	case c.Rank() >= cards.Jack:
		d.twoHeadedCourt(p, c)
	case c.Rank() == cards.Ace:
		d.ace(centred(p), c.Suit())
	default:
		d.pips(centred(p), c)
	}
	if !d.Compact {
		d.cornerIndex(p, c)
		d.cornerIndex(upsideDown(p), c)
	}
	return p.image
}

// blank is a card with nothing on it yet.
func (d Deck) blank(width int) pen {
	p := newPen(width, int(math.Round(float64(width)*CardAspect)), float64(max(width, 1))/cardWidth)
	p.fill(d.edge(), inset(p, 0))
	p.fill(d.paper(), inset(p, p.whole(0.5)))
	return p
}

// height is the card's height in units, which rounding to pixels makes differ a little from cardHeight.
func height(p pen) float64 { return float64(p.image.Rect.Dy()) * p.pixel() }

// inset is the card's outline, a margin further in.
func inset(p pen, margin float64) path {
	return roundRect(margin, margin, cardWidth-2*margin, height(p)-2*margin, max(CardRadius*cardWidth-margin, 2))
}

func centred(p pen) pen    { return p.at(cardWidth/2, height(p)/2) }
func upsideDown(p pen) pen { return p.at(cardWidth, height(p)).turned(180) }

func (d Deck) compactFace(p pen, c cards.Card) {
	if c.Rank() >= cards.Jack {
		d.bust(p, c)
	} else {
		pip(p.at(60, 99), d.ink(c.Suit()), c.Suit(), 60)
	}
	d.compactIndex(p, c)
	d.sideSuit(p, c.Suit())
}
