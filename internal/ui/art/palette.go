package art

import (
	"image/color"

	"mulligan/internal/cards"
)

var (
	paper = rgb(0xFFFDF7)
	white = rgb(0xFFFFFF)
	black = rgb(0x000000)
	soot  = rgb(0x22282B)
	red   = rgb(0xC0362C)
	green = rgb(0x1F6B55)
	blue  = rgb(0x1D5CAB)
	navy  = rgb(0x24405F)
	gold  = rgb(0xE0A030)
	brass = rgb(0xB47A1E)
	straw = rgb(0xF5D58A)
	steel = rgb(0xA9B8C2)
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

// mix goes a share of the way from one colour to another.
func mix(from, to color.RGBA, share float64) color.RGBA {
	s := uint8(share * 0xFF)
	return color.RGBA{blend(from.R, to.R, s), blend(from.G, to.G, s), blend(from.B, to.B, s), 0xFF}
}

func (d Deck) paper() color.RGBA {
	if d.HighContrast {
		return white
	}
	return paper
}

func (d Deck) edge() color.RGBA {
	if d.HighContrast {
		return black
	}
	return rgb(0x9C998E)
}

// ink is the colour of a suit's indexes and pips. With four colours the red suits stay warm and
// the black ones cold, because a column's cards alternate between the two.
func (d Deck) ink(s cards.Suit) color.RGBA {
	ink := soot
	switch {
	case d.FourColour && s == cards.Clubs:
		ink = blue
	case d.FourColour && s == cards.Diamonds:
		ink = rgb(0xC25200)
	case d.FourColour && s == cards.Hearts:
		ink = rgb(0xC41A45)
	case s.IsRed():
		ink = red
	}
	if d.HighContrast {
		return mix(ink, black, 0.12)
	}
	return ink
}
