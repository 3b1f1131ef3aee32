package app

import (
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

const (
	barHeight = 56.0
	margin    = 16.0
	pageWidth = 680.0
	rowHeight = 56.0
)

// backdrop paints the window and any notice, and returns the space that is left.
func (a *App) backdrop(f *widget.Frame) scene.Rect {
	f.Fill(f.Window, 0, f.Theme.Background)
	rest := f.Safe
	if !a.notice.Empty() {
		width := min(rest.W, pageWidth) - 2*margin
		text := width - 60
		if a.notice.Action != nil {
			text -= width * 0.27
		}
		height := scene.Clamp(f.Height(a.notice.Text, text, f.Body(15))+20, 52, min(rest.H/3, 148))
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
	f.Label(title, bar, f.Strong(20))
	f.Speak(title)
	return rest
}

// scrolling is a page's content, with margins, in a scrolling view.
func scrolling(f *widget.Frame, id string, view scene.Rect, draw func(rest *scene.Rect)) {
	f.Scroll(id, view, func(rest *scene.Rect) {
		*rest = rest.Inset(margin, 0)
		rest.CutTop(widget.Gap, 0)
		draw(rest)
		rest.CutTop(widget.Gap, 0)
	})
}

// tabs cuts the place for a page's row of options off its body.
func tabs(body *scene.Rect) scene.Rect {
	return body.CutTop(widget.Target+widget.Gap, 0).Inset(margin, widget.Gap/2)
}

func heading(f *widget.Frame, rest *scene.Rect, text string) {
	f.Label(text, rest.CutTop(34, 2), f.Strong(15).In(f.Theme.Accent))
}
