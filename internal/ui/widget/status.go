package widget

import (
	"math"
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
	Tone    Tone
	Icon    art.Icon // instead of the tone's
	Title   string
	Text    string
	Action  *Button
	Link    *Button // what pressing the title does
	Dismiss *Button // closes the message; it takes the place of the icon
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

// Status draws a message at the top of room, and no taller than it needs. Text that is too long for that scrolls.
func (f *Frame) Status(s Status, room scene.Rect) {
	f.Speak(strings.TrimSpace(s.Title + " " + s.Text))
	icon, fill, ink := f.toneLook(s.Tone)
	if s.Icon != art.NoIcon {
		icon = s.Icon
	}
	l := f.layStatus(s, room)
	f.Chip(l.box, fill)
	if s.Dismiss == nil && l.hasIcon {
		f.Icon(icon, l.icon, iconSize, ink)
	} else if s.Dismiss != nil {
		dismiss := *s.Dismiss
		dismiss.Icon, dismiss.Look = art.IconClose, Bare
		f.IconButton(dismiss, scene.Around(l.icon.Centre(), Target))
	}
	body := f.Body(Sized(l.size))
	if s.Tone == Calm && s.Title == "" {
		body = f.Quiet(Sized(l.size))
	}
	body.Suits = true
	write := func(rest *scene.Rect) {
		rest.W -= statusPadding
		if s.Link != nil {
			f.link(*s.Link, s.Title, *rest, f.Strong(Sized(l.size)).In(ink))
		}
		f.Unspoken(func() {
			f.Paragraph(s.Title, rest, 0, f.Strong(Sized(l.size)).In(ink))
			f.Paragraph(s.Text, rest, 0, body)
		})
	}
	// As one part, or a link over its first lines would take those.
	f.Describe("message", func() Part { return Part{Role: Prose, Label: strings.TrimSpace(s.Title + " " + s.Text), Rect: l.text} })
	if l.height > l.text.H {
		f.Scroll("status."+s.Text, l.text, write)
	} else {
		write(new(l.text.Centred(l.text.W, l.height)))
	}
	if s.Action != nil {
		f.Button(*s.Action, l.action)
	}
}

// link underlines the first line of a title at the top of r, and makes it a button.
func (f *Frame) link(b Button, title string, r scene.Rect, style Style) {
	line := scene.Rect{X: r.X, Y: r.Y, W: min(r.W, f.Width(title, style)), H: style.Font.LineHeight()}
	f.Fill(scene.Rect{X: line.X, Y: line.Centre().Y + style.Font.Size*0.58, W: line.W, H: 1}, 0, style.Colour)
	if line.W+style.Font.Size < r.W {
		f.Icon(art.IconForward, scene.Rect{X: line.Right(), Y: line.Y, W: style.Font.Size, H: line.H}, style.Font.Size*0.8, style.Colour)
	}
	b.Look = Bare
	f.Pad(b, scene.Rect{X: line.X - Gap, Y: line.Y - 4, W: max(Target, min(line.W+style.Font.Size, r.W)+2*Gap), H: Target})
}

const (
	statusPadding                 = 12.0
	statusHeight                  = 60.0 // the least, where there is room
	statusTall                    = 150.0
	narrowStatus, narrowestStatus = 400.0, 310.0
)

type statusLayout struct {
	box, icon, text, action scene.Rect
	size, height            float64 // of the text
	hasIcon                 bool
}

func (f *Frame) layStatus(s Status, room scene.Rect) statusLayout {
	usual := Normal.size
	switch { // a narrow line has smaller type, whatever it says
	case room.W <= narrowestStatus:
		usual = Small.size
	case room.W < narrowStatus:
		usual--
	}
	l := statusLayout{box: room, text: room.Inset(0, 2), size: usual + math.Round(f.Larger*usual)}
	if l.hasIcon = s.Dismiss != nil || f.Larger < 0.5 || room.W >= narrowStatus; l.hasIcon {
		l.text.CutLeft(iconSize+10, 0)
	}
	l.text.CutLeft(statusPadding, 0)
	below := 0.0
	if s.Action != nil && room.H >= statusTall {
		below = l.text.CutBottom(Target+Gap, 0).H
	} else if s.Action != nil {
		l.action = l.text.CutRight(min(f.ButtonWidth(*s.Action), room.W*0.27)+4, -Gap)
		l.action.W -= 4
	}
	for ; ; l.size-- {
		width := l.text.W - statusPadding
		l.height = f.Height(s.Title, width, f.Strong(Sized(l.size))) + f.Height(s.Text, width, f.Body(Sized(l.size)))
		// The coach's words always keep their size. A passing remark that has been given no more room grows as far as it can.
		if l.height <= l.text.H || l.size <= usual || s.Title != "" || s.Tone == Advice {
			break
		}
	}
	l.box.H = min(room.H, max(statusHeight, l.height+2*statusPadding)+below)
	l.text.H = l.box.H - below - 4
	l.icon = scene.Rect{X: room.X + statusPadding, Y: l.text.Y, W: iconSize, H: l.text.H}
	l.action.Y, l.action.H = l.box.Centre().Y-Target/2, Target
	if below > 0 {
		l.action = scene.Rect{X: room.X + Gap, Y: l.box.Bottom() - below, W: room.W - 2*Gap, H: Target}
	}
	return l
}
