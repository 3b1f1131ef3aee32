package app

import (
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// sheet is a small panel of choices that the player has asked for, over the screen.
type sheet struct {
	width    float64
	dropDown bool // it hangs from the menu button, instead of the window's middle
	draw     func(f *widget.Frame, rest *scene.Rect)
}

func (a *App) openSheet(s sheet) {
	a.router.Reset()
	a.sheet = &s
}

func (a *App) closeSheet() {
	if a.sheet != nil {
		a.sheet = nil
		a.router.Reset()
	}
}

func (a *App) drawSheet(f *widget.Frame) {
	s, room := a.sheet, f.Safe.Inset(widget.Gap, widget.Gap)
	content := func(rest *scene.Rect) {
		*rest = rest.Inset(widget.Gap, 0)
		rest.CutTop(widget.Gap, 0)
		s.draw(f, rest)
		rest.CutTop(widget.Gap, 0)
	}
	width := min(s.width, room.W)
	r := room.Centred(width, f.Measure(width, content))
	if s.dropDown {
		r.X, r.Y = room.Right()-r.W, min(f.Safe.Y+barHeight, room.Bottom()-r.H)
	}
	f.Cover()
	f.Fill(f.Window, 0, scene.Colour{A: 90})
	f.Add(widget.Control{ID: "sheet.outside", Rect: f.Window, Press: a.closeSheet})
	f.Bind(a.closeSheet, input.Escape)
	f.Floating(r)
	f.Scroll("sheet", r, content)
	if s.dropDown { // it has no button for this, and a screen reader cannot tap outside
		f.Describe("close", func() widget.Part {
			return widget.Part{Role: widget.ButtonRole, Label: a.T("app.close"), Press: a.closeSheet}
		})
	}
}
