package theme

import "mulligan/internal/ui/scene"

// Felt is a cloth for the card table.
type Felt uint8

// The felts, and their number; `for felt := range Felts` visits them all.
const (
	Green Felt = iota
	Blue
	Wine
	Slate
	Felts
)

var cloths = [Felts]struct {
	name   string
	colour scene.Colour
}{
	Green: {"green", rgb(0x1A614C)},
	Blue:  {"blue", rgb(0x1F4F7C)},
	Wine:  {"wine", rgb(0x632840)},
	Slate: {"slate", rgb(0x414B55)},
}

func (f Felt) String() string { return cloths[f].name }

// FeltNamed is the inverse of Felt.String. An unknown name gives the first.
func FeltNamed(name string) Felt {
	for felt := range Felts {
		if felt.String() == name {
			return felt
		}
	}
	return Green
}

// OnFelt is a theme's palette for the card table. Only the palettes that For returns have one.
func (p *Palette) OnFelt(felt Felt) *Palette { return p.felts[felt] }

func felts(palette func(cloth scene.Colour) *Palette) [Felts]*Palette {
	var all [Felts]*Palette
	for felt := range Felts {
		all[felt] = palette(cloths[felt].colour)
	}
	return all
}

func shade(c scene.Colour, share float64) scene.Colour {
	return scene.Over(c, scene.Fade(Black, share))
}
func tint(c scene.Colour, share float64) scene.Colour { return scene.Over(c, scene.Fade(White, share)) }

func felt(background, surface, raised scene.Colour) *Palette {
	brighter := func(channel uint8) uint8 { return uint8(min(255, int(channel)*12/10+3)) }
	glow := scene.Colour{R: brighter(background.R), G: brighter(background.G), B: brighter(background.B), A: 255}
	return &Palette{
		Background: background, Glow: glow, Surface: surface, Raised: raised, Line: tint(glow, 0.3),
		Ink: rgb(0xFFFDF7), Muted: tint(background, 0.84),
		Accent: rgb(0xF7E3B0), OnAccent: shade(surface, 0.55), AccentSoft: shade(raised, 0.2),
		Danger: rgb(0xFFD2CB), DangerSoft: rgb(0x86271F),
		Hint: rgb(0xFFD470), HintSoft: shade(raised, 0.27), Alarm: rgb(0xFF6B5C), Focus: rgb(0x4CC9FF),
	}
}

// plainFelt is black and unlit, for the highest contrast.
func plainFelt() *Palette {
	p := felt(Black, Black, Black)
	p.Outlined, p.Line, p.Glow = true, rgb(0xCCCCCC), scene.Colour{}
	p.AccentSoft, p.HintSoft = rgb(0x0F4233), rgb(0x103C30)
	return p
}
