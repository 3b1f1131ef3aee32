package widget

import (
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// Look is a button's weight on the page.
type Look uint8

// The looks.
const (
	Plain   Look = iota
	Primary      // the thing to do next, or a mode that is on
	Bare         // no fill until it is pointed at
	Card         // on a panel of its own
	Chosen       // one of several, picked
	Risky        // cannot be taken back
)

// Button is an action with a name.
type Button struct {
	ID           string
	Label        string
	Icon         art.Icon
	Look         Look
	Disabled     bool
	DefaultFocus bool
	Toggle       bool        // it is on while it looks Primary or Chosen
	Keys         []input.Key // shortcuts, live while the button is on screen
	Press        func()
	Hold         func()
}

// DisabledOpacity fades what cannot be used.
const DisabledOpacity = 0.38

// Pad registers a button and paints its background. It returns the colour for whatever is put on it.
func (f *Frame) Pad(b Button, r scene.Rect) scene.Colour { return f.pad(b, r, false) }

func (f *Frame) pad(b Button, r scene.Rect, tip bool) scene.Colour {
	control := Control{ID: b.ID, Label: b.Label, Rect: r, Disabled: b.Disabled, DefaultFocus: b.DefaultFocus, Tip: tip, Press: b.Press, Hold: b.Hold}
	if b.Toggle || b.Look == Chosen {
		control.Toggle = Toggled(b.Look == Primary || b.Look == Chosen)
	}
	state := f.Add(control)
	if len(b.Keys) > 0 && !b.Disabled {
		f.Bind(b.Press, b.Keys...)
	}
	fill, ink := f.colours(b.Look)
	if b.Disabled {
		fill, ink = f.colours(Plain)
		fill, ink = scene.Fade(fill, 0.5), scene.Fade(ink, DisabledOpacity)
	}
	if b.Look != Bare {
		f.Fill(r, Radius, fill)
	}
	switch {
	case b.Look == Chosen:
		f.Outline(r, Radius, 2, ink)
	case b.Disabled && f.Theme.Outlined && b.Look != Bare:
		f.Outline(r, Radius, 1, ink)
	case b.Look == Card, f.Theme.Outlined && b.Look != Bare:
		f.Outline(r, Radius, 1, f.border())
	}
	if state.Pressed {
		f.Fill(r, Radius, scene.Fade(ink, 0.13))
	} else if state.Hovered {
		f.Fill(r, Radius, scene.Fade(ink, 0.06))
	}
	if state.Focused {
		f.FocusRing(r, Radius)
	}
	return ink
}

func (f *Frame) colours(look Look) (fill, ink scene.Colour) {
	switch t := f.Theme; look {
	case Primary:
		return t.Accent, t.OnAccent
	case Card:
		return t.Surface, t.Ink
	case Chosen:
		return t.AccentSoft, t.Accent
	case Risky:
		return t.DangerSoft, t.Danger
	default:
		return t.Raised, t.Ink
	}
}

// FocusRing shows that r has the keyboard's focus.
func (f *Frame) FocusRing(r scene.Rect, radius float64) {
	f.Outline(r.Inset(-3, -3), radius+3, 2, f.Theme.Ink)
}

const iconSize = 20.0

// ButtonWidth is the width that Button wants.
func (f *Frame) ButtonWidth(b Button) float64 { return f.contentWidth(b) + 32 }

func (f *Frame) contentWidth(b Button) float64 {
	width := f.Width(b.Label, f.Strong(Normal))
	if b.Icon != art.NoIcon {
		width += iconSize + Gap
	}
	return width
}

// Button draws a button with its icon, if there is room, beside its label.
func (f *Frame) Button(b Button, r scene.Rect) {
	ink := f.Pad(b, r)
	r = r.Inset(6, 0)
	if f.contentWidth(b) > r.W {
		b.Icon = art.NoIcon
	}
	r = r.Centred(f.contentWidth(b), r.H)
	if b.Icon != art.NoIcon {
		f.Icon(b.Icon, r.CutLeft(iconSize, Gap), iconSize, ink)
	}
	f.Label(b.Label, r, f.Strong(Normal).In(ink).At(Middle))
}

// IconButton draws a button as its icon alone.
func (f *Frame) IconButton(b Button, r scene.Rect) { f.Icon(b.Icon, r, 22, f.pad(b, r, true)) }

// Tool draws a button with its icon above a small label.
func (f *Frame) Tool(b Button, r scene.Rect) {
	ink := f.Pad(b, r)
	size := scene.Clamp(r.H/4.4, 11.5, 14)
	style := f.Body(TextRole{max(size, Tiny.size), true})
	name := scene.Clamp(style.Font.Size*1.2, size*1.3, max(size*1.3, r.H-size*1.9-4))
	if f.Width(b.Label, f.Body(Sized(Tiny.size))) > r.W-2 { // the icon alone is better than half a name
		f.Icon(b.Icon, r, 22, ink)
		return
	}
	inner := r.Centred(r.W-2, size*1.9+name)
	f.Icon(b.Icon, inner.CutTop(size*1.9, 0), size*1.75, ink)
	f.Label(b.Label, inner, style.In(ink).At(Middle))
}

// Tools draws a row of tools that fills r, or a column if r is upright.
func (f *Frame) Tools(tools []Button, r scene.Rect) {
	columns, rows := len(tools), 1
	if r.H > r.W {
		columns, rows = 1, len(tools)
	}
	gap := scene.Clamp(max(r.W, r.H)/float64(len(tools))-Target, 0, 6)
	for i, tool := range tools {
		f.Tool(tool, r.Tile(i, columns, rows, gap))
	}
}

func (f *Frame) tip(c *Control) {
	style := f.Body(Small).In(f.Theme.Background).At(Middle)
	r := scene.Rect{Y: c.Rect.Bottom() + 4, W: f.Width(c.Label, style) + 16, H: f.Grown(26, 1)}
	r.X = scene.Clamp(c.Rect.Centre().X-r.W/2, f.Safe.X+4, f.Safe.Right()-r.W-4)
	if r.Bottom() > f.Safe.Bottom() {
		r.Y = c.Rect.Y - r.H - 4
	}
	f.Fill(r, 6, f.Theme.Ink)
	f.Label(c.Label, r, style)
}

// Once is a button that puts others in its place, where the second half of a double click must not land.
func (f *Frame) Once(b Button) Button {
	press := b.Press
	b.Press = func() { f.IgnoreDoubleClick(); press() }
	return b
}
