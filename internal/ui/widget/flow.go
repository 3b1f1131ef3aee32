package widget

import (
	"slices"

	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
)

// These take as much height as their text needs, so a page made of them reflows at any width and any size of text.

// Margin is the space at the sides of a page.
const Margin = 16.0

// Column is a page's content, with margins, in a scrolling view.
func (f *Frame) Column(id string, view scene.Rect, draw func(rest *scene.Rect)) {
	f.Scroll(id, view, func(rest *scene.Rect) {
		*rest = rest.Inset(Margin, 0)
		rest.CutTop(Gap/2, 0)
		draw(rest)
		rest.CutTop(Gap, 0)
	})
}

// Heading names the next part of a page.
func (f *Frame) Heading(text string, rest *scene.Rect) {
	rest.CutTop(6, 0)
	f.Paragraph(text, rest, 7, f.Strong(Normal).In(f.Theme.Accent))
}

const itemPadding = 14.0

// Item cuts a line of a list off rest, and a gap after it: a button with its icon, its label, and a detail under that.
func (f *Frame) Item(b Button, detail string, rest *scene.Rect, gap float64) {
	text, style, label := rest.Inset(itemPadding, 0), f.Body(Normal), b.Label
	if b.Icon != art.NoIcon {
		text.CutLeft(22, 12)
	}
	if detail != "" {
		style, b.Label = f.Strong(Large), label+". "+detail
	}
	r := rest.CutTop(max(Target, f.pairHeight(label, detail, text.W, style)+14), gap)
	ink := f.Pad(b, r)
	if b.Icon != art.NoIcon {
		f.Icon(b.Icon, new(r.Inset(itemPadding, 0)).CutLeft(22, 0), 22, ink)
	}
	text.Y, text.H = r.Y, r.H
	f.wrappedPair(label, detail, text, style.In(ink))
}

func (f *Frame) pairHeight(heading, detail string, width float64, s Style) float64 {
	return f.Height(heading, width, s) + f.Height(detail, width, f.Quiet(Small))
}

// wrappedPair is Pair with as many lines as it takes.
func (f *Frame) wrappedPair(heading, detail string, r scene.Rect, s Style) {
	quiet := f.Quiet(Small)
	if s.Colour != f.Theme.Ink {
		quiet.Colour = s.Colour // on a coloured fill, the muted ink might not be readable
	}
	r = r.Centred(r.W, f.pairHeight(heading, detail, r.W, s))
	f.Paragraph(heading, &r, 0, s)
	f.Paragraph(detail, &r, 0, quiet)
}

// inRows parts things of some widths into as few rows as fit a width, and evens those out.
func inRows[T any](things []T, width float64, widthOf func(T) float64) (rows [][]T) {
	for count := 1; count <= len(things); count++ {
		rows = slices.Collect(slices.Chunk(things, (len(things)+count-1)/count))
		if !slices.ContainsFunc(rows, func(row []T) bool { return spare(row, width, widthOf) < 0 }) {
			break
		}
	}
	return rows
}

func spare[T any](row []T, width float64, widthOf func(T) float64) float64 {
	for _, thing := range row {
		width -= widthOf(thing) + Gap
	}
	return width + Gap
}

// share gives each thing of a row its width, and an equal part of what is left.
func share[T any](row []T, r scene.Rect, widthOf func(T) float64, draw func(T, scene.Rect)) {
	extra := spare(row, r.W, widthOf) / float64(len(row))
	for _, thing := range row {
		draw(thing, r.CutLeft(widthOf(thing)+extra, Gap))
	}
}

func (f *Frame) labelWidth(b Button) float64 {
	return max(Target, f.Width(b.Label, f.Strong(Normal))+12)
}

// ButtonsHeight is the height that Buttons needs in a width.
func (f *Frame) ButtonsHeight(width float64, buttons ...Button) float64 {
	return max(0, float64(len(inRows(buttons, width, f.labelWidth)))*(Target+Gap)-Gap)
}

// Buttons shares r among buttons, by the widths that they want, in as many rows as its height holds.
func (f *Frame) Buttons(r scene.Rect, buttons ...Button) {
	rows := inRows(buttons, r.W, f.labelWidth)
	if f.ButtonsHeight(r.W, buttons...) > r.H+0.01 {
		rows = [][]Button{buttons}
	}
	for i, row := range rows {
		widthOf := f.ButtonWidth
		if spare(row, r.W, widthOf) < 0 {
			widthOf = f.labelWidth
		}
		if spare(row, r.W, widthOf) < 0 { // the labels give up some of their growth
			widthOf = func(b Button) float64 { return Target + f.Setter().Width(b.Label, f.Strong(Normal).Usual()) }
		}
		share(row, r.Tile(i, 1, len(rows), Gap), widthOf, f.Button)
	}
}
