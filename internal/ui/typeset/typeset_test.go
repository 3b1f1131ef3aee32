//go:build !js

package typeset

import (
	"slices"
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	var s Setter
	font := Regular(10)
	for _, c := range []struct {
		name, text, widest string
		want               []string
	}{
		{"between words", "one two three", "one two", []string{"one two", "three"}},
		{"at a line end", "one\ntwo", "one two", []string{"one", "two"}},
		{"Chinese, never before a stop", "我的遊戲。數獨", "我的遊戲", []string{"我的遊", "戲。數獨"}},
		{"within a word that is too wide", "aaaaa", "aaa.", []string{"aaa", "aa"}},
		{"nothing", "", "a", nil},
	} {
		if got := s.Wrap(c.text, font, s.Width(c.widest, font)+0.1); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestFitShrinksAndThenCuts(t *testing.T) {
	var s Setter
	const text = "Congratulations"
	full := s.Width(text, Bold(20))
	if got, font := s.Fit(text, Bold(20), full*0.9); got != text || font.Size != 18 {
		t.Errorf("a little short of room: %q at %v", got, font.Size)
	}
	if got, font := s.Fit(text, Bold(20), full/2); !strings.HasSuffix(got, Ellipsis) || s.Width(got, font) > full/2 {
		t.Errorf("far short of room: %q at %v", got, font.Size)
	}
}

func TestACharacterThatNoFontHasIsDrawnAsABox(t *testing.T) {
	run := new(Setter).Set("a😀", false)
	if !run.Missing || run.Glyphs[1].Mask(20, 0).Bounds().Empty() {
		t.Errorf("got %+v", run)
	}
}
