package view

import (
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// layout is where everything goes.
type layout struct {
	board.Areas
	facts scene.Rect // score and outlook
}

const (
	barHeight   = 52.0
	factsHeight = 42.0
)

// arrange gives the table all that the bars at the bottom leave.
func arrange(room board.Room) layout {
	var l layout
	rest := room.Body.Inset(10, 0)
	rest.CutBottom(widget.Gap, 0)
	if room.Bar.W >= 330 {
		l.facts = room.Bar.Centred(380, factsHeight)
	} else {
		l.facts = rest.CutTop(factsHeight, widget.Gap)
	}
	bars := rest.Centred(1100, rest.H)
	if toolsWidth := float64(room.Tools) * scene.Clamp(bars.W/13, 58, 76); bars.W-toolsWidth >= 300 {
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
