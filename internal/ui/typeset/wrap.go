package typeset

import (
	"strings"

	"github.com/rivo/uniseg"
)

type wrapKey struct {
	text  string
	font  Font
	width float64
}

// Wrap breaks text into lines no wider than width, where Unicode's rules allow.
func (s *Setter) Wrap(text string, f Font, width float64) []string {
	key := wrapKey{text, f, width}
	lines, ok := s.wraps[key]
	if !ok {
		lines = s.wrap(text, f, width)
		remember(&s.wraps, key, lines)
	}
	return lines
}

func (s *Setter) wrap(text string, f Font, width float64) []string {
	var lines []string
	line, used := "", 0.0
	end := func() {
		lines = append(lines, strings.TrimSpace(line))
		line, used = "", 0
	}
	for state := -1; text != ""; {
		var word string
		var mustBreak bool
		word, text, mustBreak, state = uniseg.FirstLineSegmentInString(text, state)
		pieces := []string{word}
		if s.Width(strings.TrimSpace(word), f) > width {
			pieces = strings.Split(word, "") // a path or a link may be wider than the whole line
		}
		for _, piece := range pieces {
			if line != "" && used+s.Width(strings.TrimSpace(piece), f) > width {
				end()
			}
			line, used = line+piece, used+s.Width(piece, f)
		}
		if mustBreak {
			end()
		}
	}
	return lines
}

// Ellipsis ends text that was cut short.
const Ellipsis = "…"

// Fit makes one line fit a width: by shrinking it a little, and failing that by cutting it short.
func (s *Setter) Fit(text string, f Font, width float64) (string, Font) {
	for smallest := max(f.Size*0.8, min(f.Size, 11)); s.Width(text, f) > width+0.01 && f.Size-0.5 >= smallest; {
		f.Size -= 0.5
	}
	run := s.Set(text, f.Bold)
	if run.Width*f.Size <= width+0.01 {
		return text, f
	}
	kept := len(run.Glyphs) - 1
	for room := width - s.Width(Ellipsis, f); kept > 0 && run.Glyphs[kept].X*f.Size > room; {
		kept--
	}
	return string([]rune(text)[:max(kept, 0)]) + Ellipsis, f
}
