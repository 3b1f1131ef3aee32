package solitaire

import (
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// leastBoard is the height under which ranks would be too small to read.
const leastBoard = 260.0

// FitStatus makes the status line tall enough for a long message, within reason. Only an upright table
// gives way, and only so far. Otherwise the cards would change their size, so the line covers a little of its foot.
func (l *Layout) FitStatus(f *widget.Frame, s widget.Status) {
	rise := f.StatusHeight(s, l.Status.W, l.Status.H, l.Status.H+l.StatusRise) - l.Status.H
	l.Status.Y, l.Status.H, l.Timeline.Y, l.StatusRise = l.Status.Y-rise, l.Status.H+rise, l.Timeline.Y-rise, l.StatusRise-rise
	if f.Safe.H > f.Safe.W {
		l.Board.H -= scene.Clamp(l.Board.H-leastBoard, 0, rise)
	}
}
