package widget

import "mulligan/internal/ui/scene"

// StatusFits reports whether a status shows whole in room, at a size that is easy to read.
func (f *Frame) StatusFits(s Status, room scene.Rect) bool {
	l := f.layStatus(s, room)
	return l.height <= l.text.H && l.size >= 13
}
