package table

import (
	"math"
	"slices"
	"strconv"

	"mulligan/internal/cards"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// These draw what the coach says. Call them between Draw and TakeInput; nothing is shown while a card is in the hand.

// Point shows a move: its cards, and a bold arrow to where they go. A move to a stock is a draw.
func (t *Table) Point(f *widget.Frame, m Move, colour scene.Colour) { t.point(f, m, colour, false) }

// PointDashed is Point for the lesser of two moves, so that they differ in more than colour.
func (t *Table) PointDashed(f *widget.Frame, m Move, colour scene.Colour) {
	t.point(f, m, colour, true)
}

func (t *Table) point(f *widget.Frame, m Move, colour scene.Colour, dashed bool) {
	if t.hand.holding {
		return
	}
	l, to := &t.layout, t.landing(m.To)
	l.ring(f, to, colour)
	if m.To.Kind != Stock {
		from := t.extent(m.Card)
		l.ring(f, from, colour)
		l.arrow(f, from.Centre(), to.Centre(), colour, dashed)
		return
	}
	for _, waste := range ofKind(t.piles, Waste) {
		from, to := to.Centre(), l.place(waste).Centre()
		if len(t.pile(m.To).Cards) == 0 {
			from, to = to, from
		}
		l.arrow(f, from, to, colour, dashed)
	}
}

func (l *layout) arrow(f *widget.Frame, from, to scene.Point, colour scene.Colour, dashed bool) {
	width := scene.Clamp(l.card.X/14, 4.5, 10)
	if dashed {
		width *= 0.55
	}
	arrow := widget.Arrow{From: from, To: to, Width: width, Dashed: dashed}
	arrow.Bow = math.Copysign(min(l.card.X*0.3, to.Sub(from).Length()/8), to.X-from.X)
	paint := func(arrow widget.Arrow, colour scene.Colour) {
		f.Arrow(arrow, colour)
		f.Dot(arrow.From, width*2, colour)
	}
	// Dark copies around it keep the arrow clear on a court card's gold.
	for _, offset := range []scene.Point{{X: -1.5}, {X: 1.5}, {Y: -1.5}, {Y: 1.5}} {
		edge := arrow
		edge.From, edge.To = arrow.From.Add(offset), arrow.To.Add(offset)
		paint(edge, f.Theme.OnAccent)
	}
	paint(arrow, colour)
}

// isMeant tells which copies of a face a sentence is about: the uppermost in each column that it names or, if it names none, those on top.
func (t *Table) isMeant(card cards.Piece, columns []int) bool {
	if len(t.spots) == int(cards.Count) { // one deck
		return true
	}
	above := t.run(card)[1:]
	if pile := t.spots[card].pile; pile.Kind != Column || columns != nil && !slices.Contains(columns, pile.Index) {
		return false
	}
	return len(above) == 0 || columns != nil && !slices.Contains(cards.Faces(above), card.Face())
}

// Light marks the cards that show some faces, as far as they can be seen. Columns tell the copies of a face apart.
func (t *Table) Light(f *widget.Frame, faces []cards.Card, columns ...int) {
	for i := range t.piles {
		showing := t.piles[i].showing()
		for depth, card := range showing {
			if t.hand.holding || !slices.Contains(faces, card.Face()) || !t.isMeant(card, columns) {
				continue
			}
			r := t.layout.at(t.spots[card].at)
			if depth+1 < len(showing) {
				if by := t.spots[showing[depth+1]].at.Sub(r.Origin()); by.Y > 0 {
					r.H = by.Y
				} else {
					r.W = by.X
				}
			}
			f.Fill(r, t.layout.radius(), scene.Fade(theme.Confetti[0], 0.3))
			t.layout.ring(f, r, theme.White)
		}
	}
}

// NumberColumns writes each column's number above it, for a message that names one.
func (t *Table) NumberColumns(f *widget.Frame) {
	size := scene.Clamp(t.layout.card.X*0.2, 17, 26)
	for _, id := range ofKind(t.piles, Column) {
		place := t.layout.place(id)
		at := scene.Point{X: place.Centre().X, Y: max(place.Y-size*0.3, t.layout.area.Y+size/2-4)}
		f.Dot(at, size, f.Theme.Ink)
		f.Unspoken(func() {
			f.Label(strconv.Itoa(id.Index+1), scene.Around(at, size), f.Strong(widget.Sized(size*0.72)).In(f.Theme.Background).At(widget.Middle))
		})
	}
}
