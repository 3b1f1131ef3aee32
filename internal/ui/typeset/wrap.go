package typeset

import (
	"sort"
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
	for smallest := max(f.Size*0.8, min(f.Size, 12)); s.Width(text, f) > width+0.01 && f.Size-0.5 >= smallest; {
		f.Size -= 0.5
	}
	if s.Width(text, f) <= width+0.01 {
		return text, f
	}
	var ends []int // where the text may be cut
	for graphemes := uniseg.NewGraphemes(text); graphemes.Next(); {
		start, _ := graphemes.Positions()
		ends = append(ends, start)
	}
	tooLong := sort.Search(len(ends), func(i int) bool { return s.Width(text[:ends[i]]+Ellipsis, f) > width })
	if tooLong == 0 {
		return Ellipsis, f
	}
	return text[:ends[tooLong-1]] + Ellipsis, f
}
