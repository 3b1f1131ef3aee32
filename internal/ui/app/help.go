package app

import (
	"strings"

	"mulligan/internal/locale"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

var sharedKeys = []locale.ID{
	"keys.undo", "keys.redo", "keys.hint", "keys.rescue", "keys.pause", "keys.timeline", "keys.bookmark", "keys.branches",
	"keys.new", "keys.menu", "keys.copy", "keys.export", "keys.tab", "keys.zoom", "keys.help",
}

// helpScreen says how to play a game, and lists its keys.
type helpScreen struct {
	app       *App
	kit       *board.Kit
	keysFirst bool // where there is one column
}

func (s *helpScreen) draw(f *widget.Frame) {
	body := s.app.page(f, s.app.T("help.name"), wideWidth)
	f.Bind(s.app.back, input.Key("?"))
	s.app.chooseGame(f, &body, &s.kit)
	f.Column("help", body, func(rest *scene.Rect) {
		rules, keys := func(r *scene.Rect) { s.drawRules(f, r) }, func(r *scene.Rect) { s.drawKeys(f, r) }
		if s.keysFirst && rest.W < pageWidth {
			rules, keys = keys, rules
		}
		inColumns(rest, rules, keys)
	})
}

func (s *helpScreen) drawRules(f *widget.Frame, rest *scene.Rect) {
	own := "help." + locale.ID(s.kit.Kind)
	for _, section := range [][2]locale.ID{{"help.goal", own + ".goal"}, {"help.moves", own + ".moves"}, {"help.stuck", own + ".stuck"}, {"help.history", "help.history.text"}} {
		f.Heading(s.app.T(section[0]), rest)
		f.Paragraph(s.app.T(section[1]), rest, widget.Gap, f.Body(widget.Normal))
		f.Speak(s.app.T(section[1]))
	}
}

// drawKeys draws messages of the form "KEY, KEY | what they do".
func (s *helpScreen) drawKeys(f *widget.Frame, rest *scene.Rect) {
	f.Heading(s.app.T("help.keys"), rest)
	for _, group := range [][]locale.ID{s.kit.Keys, sharedKeys} {
		for _, id := range group {
			keys, effect, _ := strings.Cut(s.app.T(id), " | ")
			height := f.Grown(24, 1)
			caps, text := scene.Rect{X: rest.X, Y: rest.Y, W: rest.W, H: height}, *rest
			if width := 148 * (1 + f.Larger); rest.W < 1.9*width { // the keys stand over what they do
				text.CutTop(height, 0)
			} else {
				text.CutLeft(width, widget.Gap)
			}
			for key := range strings.SplitSeq(keys, ", ") {
				style := f.Strong(widget.Small).At(widget.Middle)
				keyCap := caps.CutLeft(max(24, f.Width(key, style)+12), 4)
				f.Fill(keyCap, 6, f.Theme.Raised)
				f.Outline(keyCap, 6, 1, f.Theme.Line)
				f.Label(key, keyCap, style)
			}
			text.CutTop(1, 0)
			f.Paragraph(effect, &text, 2, f.Body(widget.Normal))
			rest.CutTop(max(height, text.Y-rest.Y), 4)
			f.Speak(keys + ": " + effect)
		}
		rest.CutTop(widget.Gap, 0)
	}
}
