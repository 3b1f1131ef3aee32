// Package cardview is what the views of all card games share around the table itself.
package cardview

import (
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Layout is where everything goes.
type Layout struct {
	board.Areas
	Facts scene.Rect // score and outlook
}

const (
	barHeight   = 52.0
	factsHeight = 42.0
)

// Arrange gives the table all that the bars at the bottom leave.
func Arrange(room board.Room) Layout {
	var l Layout
	rest := room.Body.Inset(10, 0)
	rest.CutBottom(widget.Gap, 0)
	if room.Bar.W >= 330 {
		l.Facts = room.Bar.Centred(380, factsHeight)
	} else {
		l.Facts = rest.CutTop(factsHeight, widget.Gap)
	}
	bars := rest.Centred(1100, rest.H)
	toolsWidth := float64(room.Tools) * scene.Clamp(bars.W/13, 58, 76)
	if bars.W-toolsWidth >= 300 {
		l.Status = bars.CutBottom(barHeight, widget.Gap)
		l.Tools = l.Status.CutRight(toolsWidth, widget.Gap)
	} else {
		l.Tools = bars.CutBottom(barHeight, widget.Gap)
		l.Status = bars.CutBottom(barHeight+widget.Gap, widget.Gap)
	}
	if height := room.Timeline(bars.W); height > 0 {
		l.Timeline = bars.CutBottom(height, widget.Gap)
	}
	l.Board = scene.Rect{X: room.Body.X, Y: rest.Y, W: room.Body.W, H: bars.H}
	l.Ending = scene.Rect{X: rest.X, Y: rest.Y + rest.H*0.06, W: rest.W, H: rest.H * 0.94}.Centred(380, 340)
	return l
}
