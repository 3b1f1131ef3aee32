package widget

import (
	"fmt"
	"slices"
	"testing"

	"mulligan/internal/settings"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
)

func build(r *Router, draw func(f *Frame, rest *scene.Rect)) *Frame {
	whole := scene.Rect{W: 200, H: 400}
	setting := Environment{Window: whole, Safe: whole, Scale: 1, Theme: theme.For(settings.Light, false)}
	return r.Build(setting, func(f *Frame) { draw(f, &whole) })
}

func reading(f *Frame) (lines []string) {
	for _, p := range f.Parts() {
		lines = append(lines, fmt.Sprintf("%s %s (%s) %d", p.Role, p.Label, p.Detail, p.Toggle))
	}
	return lines
}

func TestPartsReadAsTheScreenDoes(t *testing.T) {
	const english, chinese = "A sentence that is long enough to need several lines here.", "這是一個很長的句子，長到需要好幾行才放得下。"
	got := reading(build(new(Router), func(f *Frame, rest *scene.Rect) {
		f.Label("Title", rest.CutTop(30, 0), f.Strong(Title))
		f.Paragraph(english, rest, Gap, f.Body(Normal))
		f.Switch("sound", "Sound", "Quiet", rest, true, func(bool) {})
		f.Paragraph(chinese, rest, Gap, f.Body(Normal))
		f.Button(Button{ID: "go", Label: "Go", Press: func() {}}, rest.CutTop(Target, 0))
	}))
	want := []string{"heading Title () 0", "paragraph " + english + " () 0", "switch Sound (Quiet) 2", "paragraph " + chinese + " () 0", "button Go () 0"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestAPanelIsReadOverABoardAndASheetHidesBoth(t *testing.T) {
	for sheet, want := range map[bool][]string{false: {"grid Board () 0", "paragraph won () 0"}, true: {"paragraph menu () 0"}} {
		got := reading(build(new(Router), func(f *Frame, rest *scene.Rect) {
			f.Label("5", *rest, f.Body(Normal))
			f.Describe("board", func() Part { return Grid("Board", *rest, 2, func(int, int) (string, bool) { return "cell", false }) })
			f.Add(Control{ID: "panel", Rect: *rest})
			f.Label("won", *rest, f.Body(Normal))
			if sheet {
				f.Cover()
				f.Label("menu", *rest, f.Body(Normal))
			}
		}))
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAScreenReaderPressesAndScrolls(t *testing.T) {
	var r Router
	var done []string
	draw := func(f *Frame, rest *scene.Rect) {
		area := rest.CutTop(200, 0)
		f.Add(Control{ID: "board", Rect: area, Gesture: func(g Gesture) { done = append(done, fmt.Sprint(g.Motion, g.At)) }})
		f.Describe("board", func() Part { return Grid("Board", area, 2, func(int, int) (string, bool) { return "cell", false }) })
		f.Scroll("list", *rest, func(rest *scene.Rect) {
			f.Tiles(rest, 100, 1, Target, func(i int, row scene.Rect) {
				id := fmt.Sprint(i)
				f.Button(Button{ID: id, Label: id, Disabled: i == 0, Press: func() { done = append(done, id) }}, row)
			})
		})
	}
	for _, path := range [][]string{{"board", "1", "0"}, {"0"}, {"6"}, {"list.bar", "pagedown"}, {"6"}, {"board", "9"}, nil} {
		build(&r, draw)
		r.Assist(input.Assist{Path: path, Press: true})
	}
	if want := []string{"0 {50 150}", "1 {50 150}", "6"}; !slices.Equal(done, want) {
		t.Errorf("got %q, want %q", done, want)
	}
}
