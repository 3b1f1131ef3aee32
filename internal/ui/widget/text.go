package widget

import (
	"math"
	"regexp"
	"strings"

	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/typeset"
)

// TextRole is what a piece of text is for, which decides its size.
type TextRole struct {
	size  float64
	grows bool // with the player's size of text
}

// The roles.
var (
	Tiny    = TextRole{12, true} // names under icons; nothing to be read is smaller
	Small   = TextRole{13, true} // details, captions and the names of figures
	Normal  = TextRole{15, true} // sentences and buttons
	Large   = TextRole{17, true} // names of rows and sections, and figures
	Title   = TextRole{20, true} // the name of a screen or a sheet
	Display = TextRole{26, true} // the one thing that a screen is about
)

// Sized is for text that is part of a picture and grows with it, such as a digit in its cell.
func Sized(size float64) TextRole { return TextRole{size: size} }

// Align places text across its box.
type Align float64

// The alignments.
const (
	Start  Align = 0
	Middle Align = 0.5
	End    Align = 1
)

// Style is how text looks.
type Style struct {
	Font   typeset.Font
	Colour scene.Colour
	Align  Align
	Suits  bool // each card that the text names looks like one, in the colour of its suit

	usual float64 // the size before it grew, to which a Label may go back
}

// style makes headings grow by no more than sentences do, as they are easy to read already.
func (f *Frame) style(role TextRole, bold bool, colour scene.Colour) Style {
	s := Style{Font: typeset.Font{Size: role.size, Bold: bold}, Colour: colour, usual: role.size}
	if role.grows {
		s.Font.Size += math.Round(f.Larger * min(role.size, Normal.size))
	}
	return s
}

// Body is ordinary text.
func (f *Frame) Body(role TextRole) Style { return f.style(role, false, f.Theme.Ink) }

// Strong is text that stands out.
func (f *Frame) Strong(role TextRole) Style { return f.style(role, true, f.Theme.Ink) }

// Quiet is text that explains other text.
func (f *Frame) Quiet(role TextRole) Style { return f.style(role, false, f.Theme.Muted) }

// Grown is a height that holds some lines of text, at the player's size of text.
func (f *Frame) Grown(height float64, lines int) float64 {
	return height + math.Round(f.Larger*Normal.size*1.25*float64(lines))
}

// Usual is the style's font before it grew.
func (s Style) Usual() typeset.Font { return typeset.Font{Size: s.usual, Bold: s.Font.Bold} }

// In is the style in another colour.
func (s Style) In(c scene.Colour) Style {
	s.Colour = c
	return s
}

// At is the style with another alignment.
func (s Style) At(a Align) Style {
	s.Align = a
	return s
}

// Width measures a line of text.
func (f *Frame) Width(text string, s Style) float64 { return f.Setter().Width(text, s.Font) }

// fitted gives up as much of a style's growth as a line needs to fit r.
func (f *Frame) fitted(text string, r scene.Rect, s Style) Style {
	if s.usual > 0 && s.Font.Size > s.usual {
		s.Font.Size = max(s.usual, math.Floor(min(s.Font.Size, r.H/1.1, s.Font.Size*(r.W+0.01)/max(1, f.Width(text, s)))))
	}
	return s
}

// Label paints one line of text, made to fit r and centred in its height.
func (f *Frame) Label(text string, r scene.Rect, s Style) {
	s = f.fitted(text, r, s)
	text, s.Font = f.Setter().Fit(text, s.Font, r.W)
	width := f.Width(text, s)
	box := scene.Rect{X: r.X + (r.W-width)*float64(s.Align), Y: r.Y + (r.H-s.Font.Size)/2, W: width, H: s.Font.Size}
	paint := func(part string, colour scene.Colour) {
		if part == "" && text != "" {
			return
		}
		f.Paint(scene.Shape{Kind: scene.Text, Rect: box.CutLeft(f.Width(part, s), 0), Text: part, Font: s.Font, Colour: colour})
	}
	done := 0
	if s.Suits && strings.ContainsAny(text, "♣♦♥♠") {
		for _, card := range namedCard.FindAllStringIndex(text, -1) {
			name, ink := text[card[0]:card[1]], theme.Black
			if strings.ContainsAny(name, "♦♥") {
				ink = theme.SuitRed
			}
			paint(text[done:card[0]], s.Colour)
			f.Fill(scene.Rect{X: box.X, Y: box.Y, W: f.Width(name, s), H: box.H}.Inset(-1.5, -1), 3, theme.White)
			paint(name, ink)
			done = card[1]
		}
	}
	paint(text[done:], s.Colour)
}

var namedCard = regexp.MustCompile(`(10|[2-9AJQK])[♣♦♥♠]`)

// Pair paints a heading with a quieter line under it, together centred in the height of r.
func (f *Frame) Pair(heading, detail string, r scene.Rect, s Style) {
	quiet := f.Quiet(Small).At(s.Align)
	if s.Colour != f.Theme.Ink {
		quiet.Colour = s.Colour // on a coloured fill, the muted ink might not be readable
	}
	if detail == "" {
		f.Label(heading, r, s)
		return
	}
	const leading = 1.3
	if spare := r.H/leading - s.usual - quiet.usual; f.Larger > 0 { // each line takes its share of the height
		s.Font.Size, quiet.Font.Size = min(s.Font.Size, s.usual+max(0, spare/2)), min(quiet.Font.Size, quiet.usual+max(0, spare/2))
	}
	r = r.Centred(r.W, (s.Font.Size+quiet.Font.Size)*leading)
	f.Label(heading, r.CutTop(s.Font.Size*leading, 0), s)
	f.Label(detail, r, quiet)
}

// Height measures a paragraph.
func (f *Frame) Height(text string, width float64, s Style) float64 {
	return float64(len(f.Setter().Wrap(text, s.Font, width))) * s.Font.LineHeight()
}

// Paragraph paints wrapped text at the top of r, and cuts it and a gap off r.
func (f *Frame) Paragraph(text string, r *scene.Rect, gap float64, s Style) {
	for _, line := range f.Setter().Wrap(text, s.Font, r.W) {
		f.Label(line, r.CutTop(s.Font.LineHeight(), 0), s)
	}
	r.CutTop(0, gap)
}
