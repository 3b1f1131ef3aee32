package app

import (
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

const (
	barHeight = 56.0
	margin    = widget.Margin
	pageWidth = 680.0
	wideWidth = 1120.0
)

// backdrop paints the window and any notice, and returns the space that is left.
func (a *App) backdrop(f *widget.Frame) scene.Rect {
	f.Fill(f.Window, 0, f.Theme.Background)
	rest := f.Safe
	if !a.notice.Empty() {
		width := min(rest.W, pageWidth) - 2*margin
		height := f.StatusHeight(a.notice, width, 52, rest.H/2)
		f.Status(a.notice, rest.CutBottom(height+2*widget.Gap, 0).Centred(width, height))
	}
	return rest
}

// page draws the frame of a screen that is not a game, and returns its body, at most width wide.
func (a *App) page(f *widget.Frame, title string, width float64) scene.Rect {
	rest := a.backdrop(f)
	rest = rest.Centred(width, rest.H)
	bar := rest.CutTop(barHeight, 0).Inset(widget.Gap, (barHeight-widget.Target)/2)
	f.IconButton(widget.Button{
		ID: "back", Label: a.T("app.back"), Icon: art.IconBack, Look: widget.Bare, Keys: []input.Key{input.Escape}, Press: a.back,
	}, bar.CutLeft(widget.Target, 4))
	f.Label(title, bar, f.Strong(widget.Title))
	f.Speak(title)
	return rest
}

// widthFor is the width of a page that has two columns where the window has room for them.
func widthFor(f *widget.Frame) float64 {
	if f.Safe.W >= 960 {
		return wideWidth
	}
	return pageWidth
}

// inColumns draws two parts of a page side by side if it is wide, and otherwise one under the other.
func inColumns(rest *scene.Rect, first, second func(rest *scene.Rect)) {
	if rest.W < pageWidth {
		first(rest)
		second(rest)
		return
	}
	left, right := rest.Tile(0, 2, 1, 2*margin), rest.Tile(1, 2, 1, 2*margin)
	first(&left)
	second(&right)
	rest.CutTop(max(left.Y, right.Y)-rest.Y, 0)
}

// inset lets draw cut from rest, between margins.
func inset(rest *scene.Rect, by float64, draw func(*scene.Rect)) {
	inner := rest.Inset(by, 0)
	draw(&inner)
	rest.CutTop(inner.Y-rest.Y, 0)
}

// list draws the items of a list that are in view, in two columns on a wide page.
func list(f *widget.Frame, rest *scene.Rect, count int, draw func(index int, r scene.Rect)) {
	if rest.W < pageWidth {
		f.Tiles(rest, count, 1, f.Grown(88, 3), draw)
	} else {
		f.Tiles(rest, count, 2, f.Grown(112, 3), draw)
	}
}

// listItem draws a row with a picture and three lines of text, leaving room for trailing buttons.
func listItem(f *widget.Frame, b widget.Button, r scene.Rect, trailing float64, picture func(scene.Rect), lines [3]string) {
	b.Look, b.Label = widget.Card, locale.Details(lines[:]...)
	f.Pad(b, r)
	r = r.Inset(widget.Gap, widget.Gap)
	r.CutRight(trailing, 0)
	if r.W-r.H >= 140*(1+f.Larger) { // the text comes first
		picture(r.CutLeft(r.H, 12))
	} else {
		r.CutLeft(6, 0)
	}
	for i, style := range []widget.Style{f.Strong(widget.Large), f.Quiet(widget.Small), f.Quiet(widget.Small)} {
		f.Label(briefly(f, lines[i], r.W, style), r.Centred(r.W, f.Grown(66, 3)).Tile(i, 1, 3, 0), style)
	}
}

// briefly leaves out the last of some details, sooner than have one cut short.
func briefly(f *widget.Frame, details string, width float64, style widget.Style) string {
	for {
		fitted, _ := f.Setter().Fit(details, style.Usual(), width)
		fewer, ok := locale.FewerDetails(details)
		if fitted == details || !ok {
			return details
		}
		details = fewer
	}
}
