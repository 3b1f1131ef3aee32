package cardview

import "mulligan/internal/ui/widget"

// FitStatus takes from the table what the status line needs to show a long message whole, within reason.
func (l *Layout) FitStatus(f *widget.Frame, s widget.Status) {
	const line, mostLines = 16, 4
	for lines := 0; lines < mostLines && !f.StatusFits(s, l.Status); lines++ {
		l.Status.Y -= line
		l.Status.H += line
		l.Timeline.Y -= line
		l.Board.H -= line
	}
}
