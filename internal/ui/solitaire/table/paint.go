package table

import (
	"math"
	"slices"
	"strconv"

	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// drawLight gives the felt depth: it is brightest in the middle of an area, and falls off to the screen's own colour at the edge.
func drawLight(f *widget.Frame, area scene.Rect) {
	// A blur is painted from a mask five times its size. Few sizes, and none large, keep resizing cheap.
	const step, widest = 16, 112
	blur := math.Floor(min(min(area.W, area.H)/5, widest, 1.5*widest/f.Scale)/step) * step
	if blur > 0 && f.Theme.Glow.A > 0 {
		f.Paint(scene.Shape{Kind: scene.Box, Rect: area.Inset(blur/2, blur), Radius: 1.5 * blur, Blur: blur, Colour: f.Theme.Glow})
	}
}

// drawPlaces marks where piles go.
func (t *Table) drawPlaces(f *widget.Frame) {
	l := &t.layout
	for _, pile := range t.piles {
		if pile.ID.Kind == Waste {
			continue
		}
		r := l.place(pile.ID)
		f.Fill(r, l.radius(), scene.Fade(theme.Black, 0.14))
		f.Outline(r, l.radius(), 1.5, scene.Fade(f.Theme.Line, 0.6))
		if pile.Icon != art.NoIcon {
			f.Icon(pile.Icon, r, l.card.X*0.44, f.Theme.Line)
		}
	}
}

func (l *layout) drawCards(f *widget.Frame, poses []pose) {
	for i, p := range poses {
		covered := slices.ContainsFunc(poses[i+1:], func(above pose) bool { return above.at == p.at && above.width == 1 })
		if !covered {
			l.drawCard(f, p)
		}
	}
}

func (l *layout) drawCard(f *widget.Frame, p pose) {
	r := l.at(p.at).Centred(l.card.X*p.width, l.card.Y)
	shape := scene.Shape{Kind: scene.Back, Deck: l.deck, Rect: r, Width: l.card.X, Colour: theme.White}
	if p.faceUp {
		shape.Kind, shape.Card, shape.Deck.Compact = scene.Face, p.card.Face(), l.deck.Compact && !p.small
	}
	if p.depth >= airborne {
		f.Shadow(r, l.radius(), l.card.X*0.1, 0.3)
	} else {
		f.Shadow(r, l.radius(), l.card.X*0.025, 0.35)
	}
	f.Paint(shape)
	if p.shaded {
		f.Fill(r, l.radius(), scene.Fade(theme.Black, 0.2))
	}
}

func (t *Table) drawStockCounts(f *widget.Frame) {
	size := scene.Clamp(t.layout.card.X*0.14, 12, 22)
	for _, id := range ofKind(t.piles, Stock) {
		if count, stock := len(t.pile(id).Cards), t.layout.place(id); count > 0 {
			width := min(size*2.4, stock.W-4)
			pill := scene.Rect{X: stock.Centre().X - width/2, Y: stock.Bottom() - size*2.2, W: width, H: size * 1.6}
			f.Fill(pill, pill.H/2, f.Theme.AccentSoft)
			f.Label(strconv.Itoa(count), pill, f.Strong(widget.Sized(size)).At(widget.Middle))
		}
	}
}

func (l *layout) ringWidth() float64 { return scene.Clamp(l.card.X/26, 3, 6) }

// ring surrounds cards.
func (l *layout) ring(f *widget.Frame, r scene.Rect, colour scene.Colour) { l.ringAt(f, r, 0, colour) }

// ringAt surrounds cards at a distance, with a dark edge that keeps it visible on both paper and felt.
func (l *layout) ringAt(f *widget.Frame, r scene.Rect, gap float64, colour scene.Colour) {
	width := l.ringWidth()
	reach := gap + width
	f.Outline(r.Inset(-reach-1, -reach-1), l.radius()+reach+1, width+2, scene.Fade(theme.Black, 0.55))
	f.Outline(r.Inset(-reach, -reach), l.radius()+reach, width, colour)
}
