package art

import (
	"image"
	"image/color"
	"math"

	"mulligan/internal/cards"
)

// portrait is a pen with a figure's colours. Its origin is the middle of the face, whose chin is at y = 12.
type portrait struct {
	pen
	robe, trim, skin, hair color.RGBA
}

// figure is one of the twelve people on the court cards.
type figure struct {
	skin, hair color.RGBA
	head       func(portrait)
	emblem     func(portrait) // held upright, with the hand at the origin
}

var (
	fair  = rgb(0xF6D3B2)
	olive = rgb(0xEBBF95)
	tan   = rgb(0xDCA578)

	silver   = rgb(0xC3C8CC)
	raven    = rgb(0x2B2A33)
	chestnut = rgb(0x6B3D28)
	auburn   = rgb(0xA5532A)
	flaxen   = rgb(0xC98F3C)
)

// figures lists each suit's jack, queen and king.
var figures = [cards.Suits][3]figure{
	cards.Clubs:    {{olive, chestnut, jackOfClubs, arrow}, {tan, raven, queenOfClubs, daisy}, {fair, auburn, kingOfClubs, orb}},
	cards.Diamonds: {{tan, raven, jackOfDiamonds, key}, {fair, auburn, queenOfDiamonds, fan}, {olive, raven, kingOfDiamonds, axe}},
	cards.Hearts:   {{fair, flaxen, jackOfHearts, leaf}, {olive, chestnut, queenOfHearts, rose}, {fair, silver, kingOfHearts, sceptre}},
	cards.Spades:   {{fair, auburn, jackOfSpades, lance}, {fair, raven, queenOfSpades, tulip}, {tan, silver, kingOfSpades, sword}},
}

func figureOn(c cards.Card) figure { return figures[c.Suit()][c.Rank()-cards.Jack] }

// portrait dresses a figure mostly in its suit's colour, so that red and black are told apart at a glance.
func (d Deck) portrait(p pen, c cards.Card) portrait {
	robe, trim := d.ink(c.Suit()), mix(d.ink(c.Suit()), rgb(0x30101C), 0.55)
	if !c.IsRed() {
		robe, trim = navy, rgb(0x2F8478)
		if d.FourColour && c.Suit() == cards.Clubs {
			robe = d.ink(c.Suit())
		}
	}
	return portrait{p, robe, trim, figureOn(c).skin, figureOn(c).hair}
}

func (p portrait) with(other pen) portrait {
	p.pen = other
	return p
}

func (d Deck) backdrop(c cards.Card) color.RGBA {
	if c.IsRed() {
		return mix(d.paper(), rgb(0xE8B060), 0.16)
	}
	return mix(d.paper(), rgb(0x70A8A8), 0.2)
}

// sashSlope is the slope of the line through the card's centre on which the two figures meet.
const sashSlope = 0.26

// twoHeadedCourt paints the upper figure, and turns a copy of its pixels to make the lower one.
func (d Deck) twoHeadedCourt(card pen, c cards.Card) {
	left, top, rule := card.whole(7), card.whole(25), card.whole(0.6)
	panel := roundRect(left, top, cardWidth-2*left, 64, 4)
	card.fill(d.backdrop(c), panel)
	card.stroke(gold, rule, roundRect(left-rule/2, top-rule/2, cardWidth-2*left+rule, 70, 4+rule/2))
	pip(card.at(19.5, 38), d.ink(c.Suit()), c.Suit(), 16)

	inside, p := card.within(panel), d.portrait(card.at(56, 32), c)
	p.with(inside.at(56, 32)).body(c)
	figureOn(c).head(p.with(p.scaled(1.08)))
	held := p.with(p.at(27, 29))
	figureOn(c).emblem(held)
	held.hand()
	p.with(centred(inside).turned(math.Atan(sashSlope) * 180 / math.Pi)).sash()
	copyTurned(card.image, sashSlope)
}

// bust paints one large head and shoulders below a compact card's index.
func (d Deck) bust(card pen, c cards.Card) {
	p := d.portrait(card.within(inset(card, card.whole(0.5))).at(60, 86).scaled(1.6), c)
	p.body(c)
	figureOn(c).head(p)
}

// sash lies along the x axis, and looks the same either way up.
func (p portrait) sash() {
	p.fill(paper, shape("R-50 -4.6 100 9.2 0"))
	p.fill(gold, shape("R-50 -3.8 100 7.6 0"))
	p.fill(p.trim, shape("M11 0 L14 -2.2 17 0 14 2.2 Z O19.5 0 0.8").repeated(4, 11, 0).mirrored())
	p.fill(paper, circle(0, 0, 8.2))
	p.fill(gold, circle(0, 0, 7.4))
	p.fill(p.trim, circle(0, 0, 6))
	p.rosette(straw, 5.2)
}

// copyTurned replaces what lies below a line through the image's centre with what lies above it, turned half round.
func copyTurned(img *image.RGBA, slope float64) {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	for y := range h {
		end := float64(w-1)/2 + (float64(y)-float64(h-1)/2)/slope
		for x := 0; x < w && float64(x) < end; x++ {
			*(*[4]uint8)(img.Pix[img.PixOffset(x, y):]) = [4]uint8(img.Pix[img.PixOffset(w-1-x, h-1-y):])
		}
	}
}
