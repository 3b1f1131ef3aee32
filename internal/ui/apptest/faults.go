//go:build !js

package apptest

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/typeset"
	"mulligan/internal/ui/widget"
)

// Faults lists what is clipped, overlapping, hard to read or too small to touch.
func (p *Player) Faults() []string {
	f := p.Drawn
	var found []string
	report := func(format string, args ...any) { found = append(found, fmt.Sprintf(format, args...)) }
	for i, s := range f.Scene {
		if s.Kind != scene.Text || s.Text == "" || s.Rect.Intersect(s.Clip).Empty() {
			continue
		}
		if strings.Contains(s.Text, "⟦") || strings.Contains(s.Text, "<no value>") || f.Setter().Set(s.Text, s.Font.Bold).Missing {
			report("%q lacks a message, a field or a glyph", s.Text)
		}
		if covered(f.Scene[i+1:], s.Rect) {
			continue
		}
		if s.Font.Size < leastText && utf8.RuneCountInString(s.Text) > 2 { // a board's own digits go by its size
			report("%q has only %v px", s.Text, s.Font.Size)
		}
		if strings.HasSuffix(s.Text, typeset.Ellipsis) && s.Text != p.T("game.thinking") {
			report("%q is cut short", s.Text)
		}
		if s.Rect.X < s.Clip.X-1 || s.Rect.Right() > s.Clip.Right()+1 || s.Clip == f.Window && s.Rect.Bottom() > s.Clip.Bottom() {
			report("%q is clipped", s.Text)
		}
		if ratio := contrast(s.Colour, backdrop(f.Scene[:i], s.Rect.Centre())); s.Clip.Has(s.Rect.Centre()) && s.Colour.A == 255 && ratio < 4.5 {
			report("%q has a contrast of %.1f", s.Text, ratio)
		}
		for j, other := range f.Scene[:i] {
			shared := other.Rect.Intersect(other.Clip).Intersect(s.Rect.Intersect(s.Clip))
			if other.Kind == scene.Text && shared.W > 1 && shared.H > 1 && !covered(f.Scene[j+1:i], shared) {
				report("%q overlaps %q", s.Text, other.Text)
			}
		}
	}
	for _, c := range f.Controls {
		if c.Press != nil && min(c.Rect.W, c.Rect.H) < widget.Target-0.01 {
			report("%s is too small to touch", c.ID)
		}
		if strings.HasPrefix(c.ID, "status.") && f.Larger == 0 {
			report("the status line has to scroll: %s", c.ID)
		}
	}
	if rank := p.SmallestRank(); p.InGame() && rank < leastRank && f.Safe.W >= SmallPhone.X {
		report("the cards on top have ranks of %.1f px", rank)
	}
	return found
}

// The least sizes of text and of a card's rank.
const leastText, leastRank = 12, 13

// SmallestRank is the size of the type on the uncovered card that has the smallest.
func (p *Player) SmallestRank() float64 {
	least := math.Inf(1)
	for i, s := range p.Drawn.Scene {
		isCovered := func(above scene.Shape) bool { return above.Kind == scene.Face && !above.Rect.Intersect(s.Rect).Empty() }
		if s.Kind == scene.Face && !slices.ContainsFunc(p.Drawn.Scene[i+1:], isCovered) {
			least = min(least, s.Deck.RankSize(s.Width))
		}
	}
	return least
}

// covered reports whether something is painted over the middle of r.
func covered(above scene.Scene, r scene.Rect) bool {
	for _, s := range above {
		if s.Kind == scene.Box && s.Width == 0 && s.Blur == 0 && s.Colour.A >= 90 && s.Rect.Intersect(s.Clip).Has(r.Centre()) && s.Rect.H > r.H {
			return true
		}
	}
	return false
}

func backdrop(below scene.Scene, at scene.Point) scene.Colour {
	var colour scene.Colour
	for _, s := range below {
		if s.Kind == scene.Box && s.Width == 0 && s.Blur == 0 && s.Rect.H > 4 && s.Rect.W > 4 && s.Rect.Intersect(s.Clip).Has(at) {
			colour = scene.Over(colour, s.Colour)
		}
	}
	return colour
}

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b scene.Colour) float64 {
	luminance := func(c scene.Colour) float64 {
		linear := func(channel uint8) float64 {
			if v := float64(channel) / 255; v > 0.04045 {
				return math.Pow((v+0.055)/1.055, 2.4)
			}
			return float64(channel) / 255 / 12.92
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a), luminance(b)) / min(luminance(a), luminance(b))
}
