package solitaire

import (
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// leastBoard is the height under which ranks would be too small to read.
const leastBoard = 245.0

// FitStatus makes the status line tall enough for a long message about the cards. Only an upright table gives
// way: on another the cards would change their size, so the line covers a little of its foot.
func (l *Layout) FitStatus(f *widget.Frame, s widget.Status) {
	rise := f.StatusHeight(s, l.Status.W, l.Status.H, l.Status.H+l.StatusRise) - l.Status.H
	if f.Safe.H > f.Safe.W {
		rise = l.giveWay(rise, f.Larger > 0)
	}
	l.Status.Y, l.Status.H, l.Timeline.Y, l.StatusRise = l.Status.Y-rise, l.Status.H+rise, l.Timeline.Y-rise, l.StatusRise-rise
}

// giveWay takes a height from the table, and says how much the message may have. Large text could hide
// the very cards that it names, so it takes the row of the facts instead, and then scrolls.
func (l *Layout) giveWay(rise float64, large bool) float64 {
	if row := l.Board.Y - l.Facts.Y; large && l.Board.H-rise < leastBoard && l.factsHaveARow {
		l.Board.Y, l.Board.H, l.Facts = l.Facts.Y, l.Board.H+row, scene.Rect{}
	}
	given := scene.Clamp(l.Board.H-leastBoard, 0, rise)
	if l.Board.H -= given; large {
		l.StatusRise = given
		return given
	}
	return rise
}
