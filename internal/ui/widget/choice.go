package widget

import (
	"fmt"

	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
)

// Choose cuts a row of options off rest, or several if they need them, and a gap. One of the options is the value.
func Choose[T comparable](f *Frame, id string, rest *scene.Rect, value T, options []T, name func(T) string, choose func(T)) {
	widthOf := func(option T) float64 { return max(Target, f.Width(name(option), f.Strong(Normal))+8) }
	for _, row := range inRows(options, rest.W, widthOf) {
		share(row, rest.CutTop(Target, Gap), widthOf, func(option T, place scene.Rect) {
			b := Button{ID: fmt.Sprint(id, ".", option), Label: name(option), Toggle: true, Press: func() { choose(option) }}
			if option == value {
				b.Look = Chosen
			}
			f.Label(b.Label, place.Inset(4, 0), f.Strong(Normal).In(f.Pad(b, place)).At(Middle))
		})
	}
}

// Switch cuts a setting that is on or off from rest.
func (f *Frame) Switch(id, label, detail string, rest *scene.Rect, on bool, set func(bool)) {
	const trackWidth = 46
	track, knob, side := f.Theme.Line, f.Theme.Surface, 0.0
	if on {
		track, knob, side = f.Theme.Accent, f.Theme.OnAccent, 1
	}
	r := rest.CutTop(max(Target, f.pairHeight(label, detail, rest.W-2*itemPadding-trackWidth-Gap, f.Body(Normal))+16), 0)
	f.Pad(Button{ID: id, Label: label, Look: Bare, Press: func() { set(!on) }}, r)
	added := &f.Controls[len(f.Controls)-1]
	added.Role, added.Toggle = SwitchRole, Toggled(on)
	r = r.Inset(itemPadding, 0)
	slot := r.CutRight(trackWidth, Gap).Centred(trackWidth, 28)
	f.wrappedPair(label, detail, r, f.Body(Normal))
	f.Fill(slot, slot.H/2, track)
	centre := scene.Point{X: slot.X + 14 + side*18, Y: slot.Centre().Y}
	f.Dot(centre, 22, knob)
	if on {
		f.Icon(art.IconCheck, scene.Around(centre, 0), 14, track)
	}
}
