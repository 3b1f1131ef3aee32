// Package solitaire is the view of every game of cards: its moves, coach, indicator and review, around the table itself.
package solitaire

import (
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Layout is where everything goes.
type Layout struct {
	board.Areas
	Facts         scene.Rect // score and outlook
	factsHaveARow bool
}

const (
	barHeight   = 52.0
	factsHeight = 42.0
	railWidth   = 66.0

	lowBody      = 400.0 // in less, height is what the cards lack
	leastStatus  = 300.0 // the width that the status line needs beside the tools
	roomyStatus  = 400.0
	roomyBoard   = 300.0 // the timeline takes its one-row form sooner than leave the cards less height
	leastOfFacts = 0.85  // the share of their width in which the facts can still be read
)

// Arrange gives the table all that the bars and some facts of a width leave.
func Arrange(room board.Room, factsWidth float64) Layout {
	var l Layout
	rest := room.Body.Inset(10, 0)
	rest.CutBottom(widget.Gap, 0)
	if room.Bar.W >= factsWidth*leastOfFacts {
		l.Facts = room.Bar.Centred(factsWidth, factsHeight)
	} else {
		l.Facts, l.factsHaveARow = rest.CutTop(factsHeight, widget.Gap).Centred(factsWidth, factsHeight), true
	}
	bars, tools := rest.Centred(1100, rest.H), float64(room.Tools)
	l.Board = room.Body
	toolsWidth, status := tools*scene.Clamp(bars.W/13, 58, 76), barHeight+room.Line
	switch beside := bars.W - toolsWidth; {
	case beside < roomyStatus && rest.H < lowBody && rest.W > rest.H*1.5 && rest.H >= tools*widget.Target:
		l.Tools = bars.CutRight(railWidth, widget.Gap)
		l.Status = bars.CutBottom(barHeight, widget.Gap)
		l.Board.W = l.Tools.X - l.Board.X
	case beside >= leastStatus:
		l.Status = bars.CutBottom(min(status, max(barHeight, bars.H/6)), widget.Gap)
		l.Tools = l.Status.CutRight(toolsWidth, widget.Gap)
	default:
		l.Tools = bars.CutBottom(barHeight+room.Line/2, widget.Gap)
		l.Status = bars.CutBottom(status+widget.Gap, widget.Gap)
	}
	if height := room.Timeline(bars.W); height > 0 {
		if bars.H-height < roomyBoard {
			height = widget.Target
		}
		l.Timeline = bars.CutBottom(height, widget.Gap)
	}
	l.Board.Y, l.Board.H, l.StatusRise = rest.Y, bars.H, max(bars.H/3, min(bars.H/2, 130))
	l.Ending = scene.Rect{X: rest.X, Y: rest.Y + rest.H*0.06, W: rest.W, H: rest.H * 0.94}.Centred(380, 340)
	return l
}
