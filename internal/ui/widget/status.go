package widget

import (
	"strings"

	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
)

// Tone is the mood of a status.
type Tone uint8

// The tones.
const (
	Calm Tone = iota
	Good
	Advice
	Bad
)

// Status is a message in a status line, perhaps with something to do about it.
type Status struct {
	Tone   Tone
	Icon   art.Icon // instead of the tone's
	Title  string
	Text   string
	Action *Button
}

// Problem is a status that says what went wrong.
func Problem(text string) Status { return Status{Tone: Bad, Text: text} }

// Done is a status that says what went well.
func Done(text string) Status { return Status{Tone: Good, Text: text} }

// Empty reports whether there is nothing to show.
func (s Status) Empty() bool { return s.Title == "" && s.Text == "" }

func (f *Frame) toneLook(tone Tone) (icon art.Icon, fill, ink scene.Colour) {
	switch t := f.Theme; tone {
	case Good:
		return art.IconCheck, t.AccentSoft, t.Accent
	case Advice:
		return art.IconHint, t.HintSoft, t.Hint
	case Bad:
		return art.IconWarning, t.DangerSoft, t.Danger
	default:
		return art.IconInfo, t.Surface, t.Muted
	}
}

// Status draws a message in r. Long text shrinks a little, and then scrolls.
func (f *Frame) Status(s Status, r scene.Rect) {
	f.Speak(strings.TrimSpace(s.Title + " " + s.Text))
	icon, fill, ink := f.toneLook(s.Tone)
	if s.Icon != art.NoIcon {
		icon = s.Icon
	}
	f.Fill(r, Radius, fill)
	if f.Theme.Outlined {
		f.Outline(r, Radius, 1, ink)
	}
	if s.Empty() {
		return
	}
	inner := r.Inset(4, 4)
	if b := s.Action; b != nil && r.H >= 150 {
		f.Button(*b, inner.CutBottom(Target+4, 0).Inset(4, 2).Move(scene.Point{Y: -2}))
	} else if b != nil {
		slot := inner.CutRight(min(f.ButtonWidth(*b), inner.W*0.3), 0)
		f.Button(*b, scene.Rect{X: slot.X, Y: slot.Centre().Y - Target/2, W: slot.W, H: Target})
	}
	inner.CutLeft(Gap, 0)
	f.Icon(icon, inner.CutLeft(iconSize, 10), iconSize, ink)
	f.statusText(s, inner, ink)
}

func (f *Frame) statusText(s Status, r scene.Rect, ink scene.Colour) {
	width := r.W - 10
	height := func(size float64) float64 {
		return f.Height(s.Title, width, f.Strong(size)) + f.Height(s.Text, width, f.Body(size))
	}
	size := 15.0
	for size > 12 && height(size) > r.H {
		size--
	}
	body := f.Body(size)
	if s.Tone == Calm && s.Title == "" {
		body = f.Quiet(size)
	}
	write := func(rest *scene.Rect) {
		rest.W = width
		f.Paragraph(s.Title, rest, 0, f.Strong(size).In(ink))
		f.Paragraph(s.Text, rest, 0, body)
	}
	if height(size) > r.H {
		f.Scroll("status", r, write)
	} else {
		r = r.Centred(r.W, height(size))
		write(&r)
	}
}
