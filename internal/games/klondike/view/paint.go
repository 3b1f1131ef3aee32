package view

import (
	"math"
	"slices"
	"strconv"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/play"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// drawPlaces marks where piles go.
func (t *table) drawPlaces(f *widget.Frame, p *klondike.Position) {
	place := func(at scene.Point, icon art.Icon) {
		f.Fill(t.at(at), t.radius(), scene.Fade(theme.Black, 0.14))
		f.Outline(t.at(at), t.radius(), 1.5, scene.Fade(f.Theme.Line, 0.6))
		if icon != art.NoIcon {
			f.Icon(icon, t.at(at), t.card.X*0.44, f.Theme.Line)
		}
	}
	if len(p.Talon.Cards()) > 0 {
		place(t.stock, art.IconRecycle)
	} else {
		place(t.stock, art.NoIcon)
	}
	for suit := range cards.Suits {
		place(t.foundations[suit], art.SuitIcon(suit))
	}
	for _, at := range t.columns {
		place(at, art.NoIcon)
	}
}

func (t *table) drawCards(f *widget.Frame, poses []pose) {
	for i, p := range poses {
		covered := slices.ContainsFunc(poses[i+1:], func(above pose) bool { return above.at == p.at && above.width == 1 })
		if !covered {
			t.drawCard(f, p)
		}
	}
}

func (t *table) drawCard(f *widget.Frame, p pose) {
	r := t.at(p.at).Centred(t.card.X*p.width, t.card.Y)
	shape := scene.Shape{Kind: scene.Back, Deck: t.deck, Rect: r, Width: t.card.X, Colour: theme.White}
	if p.faceUp {
		shape.Kind, shape.Card = scene.Face, p.card
	}
	if p.depth >= airborne {
		f.Shadow(r, t.radius(), t.card.X*0.1, 0.3)
	} else {
		f.Shadow(r, t.radius(), t.card.X*0.025, 0.35)
	}
	f.Paint(shape)
}

func (t *table) drawStockCount(f *widget.Frame, count int) {
	if count == 0 {
		return
	}
	size := scene.Clamp(t.card.X*0.14, 12, 22)
	stock := t.at(t.stock)
	pill := scene.Rect{X: stock.Centre().X - size*1.2, Y: stock.Bottom() - size*2.2, W: size * 2.4, H: size * 1.6}
	f.Fill(pill, pill.H/2, f.Theme.AccentSoft)
	f.Label(strconv.Itoa(count), pill, f.Strong(size).At(widget.Middle))
}

// ring surrounds cards, with a dark edge that keeps it visible on both paper and felt.
func (t *table) ring(f *widget.Frame, r scene.Rect, colour scene.Colour) {
	width := scene.Clamp(t.card.X/30, 2.5, 6)
	f.Outline(r.Inset(-width-1, -width-1), t.radius()+width+1, width+2, scene.Fade(theme.Black, 0.55))
	f.Outline(r.Inset(-width, -width), t.radius()+width, width, colour)
}

// point shows an action: its cards, and an arrow to where they go.
func (t *table) point(f *widget.Frame, all *spots, p *klondike.Position, a klondike.Action, colour scene.Colour) {
	if a == klondike.Draw {
		t.ring(f, t.at(t.stock), colour)
		return
	}
	from, to := t.extent(all, p, a.Card), t.landing(all, p, a)
	t.ring(f, from, colour)
	t.ring(f, to, colour)
	width := scene.Clamp(t.card.X/22, 3, 8)
	arrow := widget.Arrow{From: from.Centre(), To: to.Centre(), Width: width}
	arrow.Bow = math.Copysign(min(t.card.X*0.3, arrow.To.Sub(arrow.From).Length()/8), arrow.To.X-arrow.From.X)
	paint := func(arrow widget.Arrow, colour scene.Colour) {
		f.Arrow(arrow, colour)
		f.Dot(arrow.From, width*2.2, colour)
	}
	// Dark copies around it keep the arrow clear on a court card's gold.
	for _, offset := range []scene.Point{{X: -1.5}, {X: 1.5}, {Y: -1.5}, {Y: 1.5}} {
		edge := arrow
		edge.From, edge.To = arrow.From.Add(offset), arrow.To.Add(offset)
		paint(edge, f.Theme.OnAccent)
	}
	paint(arrow, colour)
}

// Thumbnail draws a small table.
func Thumbnail(f *widget.Frame, area scene.Rect, sketch play.Sketch) {
	f.Fill(area, 8, f.Theme.Table.Background)
	inner := area.Inset(area.H*0.05, area.H*0.06)
	width := f.Snap(min(inner.W/7.5, inner.H/3.3/art.CardAspect))
	inner = inner.Centred(width*7.9, inner.H)
	t := table{card: scene.Point{X: width, Y: width * art.CardAspect}, deck: art.Deck{Compact: true, FourColour: f.Prefs.FourColour}}
	at := func(slot int, y float64) scene.Point {
		return scene.Point{X: inner.X + float64(slot)*(inner.W-width)/6, Y: y}
	}
	f.Clipped(area.Inset(0, 3), func() {
		t.drawCard(f, pose{spot: spot{at: at(0, inner.Y)}, width: 1})
		for suit, rank := range sketch.Foundations {
			if home := at(3+suit, inner.Y); rank == 0 {
				f.Fill(t.at(home), t.radius(), scene.Fade(theme.White, 0.14))
			} else {
				t.drawCard(f, pose{spot{at: home, faceUp: true}, cards.New(rank, cards.Suit(suit)) % cards.Count, 1})
			}
		}
		for slot, column := range sketch.Columns {
			y, hidden := inner.Y+t.card.Y*1.25, min(column.Hidden, int(klondike.Columns))
			// A face-up card shows twice as much as a face-down one.
			strip := min(t.card.Y*0.16, (inner.Bottom()-y-t.card.Y*0.5)/float64(max(1, hidden+2*len(column.FaceUp)-2)))
			for range hidden {
				t.drawCard(f, pose{spot: spot{at: at(slot, y)}, width: 1})
				y += strip
			}
			for _, card := range column.FaceUp {
				t.drawCard(f, pose{spot{at: at(slot, y), faceUp: true}, card % cards.Count, 1})
				y += 2 * strip
			}
		}
	})
}
