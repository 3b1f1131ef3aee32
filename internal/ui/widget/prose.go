package widget

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/typeset"
)

// headingSize is the least size of bold words that count as a heading.
const headingSize = 20

// Unspoken runs draw for text that a screen reader learns in another way.
func (f *Frame) Unspoken(draw func()) {
	first := len(f.Scene)
	draw()
	f.unspoken = append(f.unspoken, [2]int{first, len(f.Scene)})
}

// looseText makes paragraphs of the lines that lie on no part. What a button shows beyond its label becomes its detail.
func (f *Frame) looseText(parts []placed) []placed {
	var loose []placed
	var previous *scene.Shape
	for i := f.covered; i < len(f.Scene); i++ {
		line := &f.Scene[i]
		if line.Kind != scene.Text || slices.ContainsFunc(f.unspoken, func(r [2]int) bool { return i >= r[0] && i < r[1] }) {
			continue
		}
		visible := line.Rect.Intersect(line.Clip)
		switch owner := f.ownerOf(i, parts); {
		case owner != nil:
			if owner.Parts == nil && !strings.Contains(owner.Label, strings.TrimSuffix(line.Text, typeset.Ellipsis)) {
				owner.Detail = joinLines(owner.Detail, line.Text)
			}
			line = nil
		case continues(previous, line):
			last := &loose[len(loose)-1]
			last.Label, last.Rect = joinLines(last.Label, line.Text), last.Rect.Union(visible)
		default:
			loose = append(loose, placed{Part: Part{Role: roleOf(line), Label: line.Text, Rect: visible}, order: order{shapes: i}})
		}
		previous = line
	}
	return loose
}

// ownerOf is the part on which a shape is drawn, or nil.
func (f *Frame) ownerOf(shape int, parts []placed) *placed {
	centre := f.Scene[shape].Rect.Centre()
	for i, p := range slices.Backward(parts) {
		// A panel or a scrolling area that came in between has put the shape on another layer.
		between := func(c Control) bool {
			return c.Label == "" && c.ID != p.ID && c.shapes <= shape && (c.Rect.Has(centre) || c.Visible == f.Scene[shape].Clip)
		}
		if p.area.Has(centre) && (p.shapes <= shape || p.Parts != nil) && !slices.ContainsFunc(f.Controls[p.controls:], between) {
			return &parts[i]
		}
	}
	return nil
}

// continues reports whether a line is the next in a paragraph.
func continues(above, line *scene.Shape) bool {
	return above != nil && above.Font == line.Font && above.Colour == line.Colour &&
		math.Abs(line.Rect.Y-above.Rect.Y-line.Font.LineHeight()) < 0.01
}

func roleOf(line *scene.Shape) Role {
	if line.Font.Bold && line.Font.Size >= headingSize && strings.ContainsFunc(line.Text, unicode.IsLetter) {
		return Heading
	}
	return Prose
}

// joinLines puts back the space that wrapping took. Chinese had none.
func joinLines(text, next string) string {
	const firstWide = '\u2e80'
	last, _ := utf8.DecodeLastRuneInString(text)
	if first, _ := utf8.DecodeRuneInString(next); text == "" || last >= firstWide && first >= firstWide {
		return text + next
	}
	return text + " " + next
}
