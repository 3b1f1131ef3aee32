package view

import (
	"strconv"

	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// counter is a figure with its name.
type counter struct {
	name  string
	value int
	alarm bool
}

// drawCounters puts them side by side, or in a column one above the other. A narrow one has its name under its figure.
func drawCounters(f *widget.Frame, area scene.Rect, counters ...counter) {
	if area == (scene.Rect{}) { // the layout has left them out
		return
	}
	columns, rows := len(counters), 1
	if area.W < 140 && area.H > widget.Target+keyGap {
		columns, rows = 1, len(counters)
	}
	for i, c := range counters {
		r, fill := area.Tile(i, columns, rows, keyGap), f.Theme.Raised
		name, value := f.Quiet(widget.Small), f.Strong(widget.Sized(scene.Clamp(r.H*0.45, 18, 24)))
		if c.alarm {
			fill, name, value = f.Theme.DangerSoft, name.In(f.Theme.Danger), value.In(f.Theme.Danger)
		}
		f.Chip(r, fill)
		if r.W < 128 {
			r, name, value.Font.Size = r.Centred(r.W, 34), f.Body(widget.Tiny).In(name.Colour), 16
			f.Label(strconv.Itoa(c.value), r.CutTop(18, 0), value.At(widget.Middle))
			f.Label(c.name, r, name.At(widget.Middle))
			continue
		}
		r = r.Inset(12, 0)
		f.Label(strconv.Itoa(c.value), r.CutRight(min(value.Font.Size*1.4, max(value.Usual().Size*1.4, r.W-f.Width(c.name, name))), 2), value.At(widget.End))
		f.Label(c.name, r, name)
	}
}
