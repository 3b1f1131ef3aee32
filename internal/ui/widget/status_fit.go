package widget

import "mulligan/internal/ui/scene"

// StatusFits reports whether a status shows whole in room, at the player's size of text.
func (f *Frame) StatusFits(s Status, room scene.Rect) bool {
	s.Tone = Advice
	l := f.layStatus(s, room)
	return l.height <= l.text.H
}

// StatusHeight is the least height, from one up to another, at which a status shows whole in a width.
func (f *Frame) StatusHeight(s Status, width, least, most float64) float64 {
	height := least
	for height < most && !f.StatusFits(s, scene.Rect{W: width, H: height}) {
		height = min(most, height+4)
	}
	return height
}
