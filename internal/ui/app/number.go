package app

import (
	"strconv"
	"strings"

	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// numberPad is the sheet on which a deal's number is typed.
type numberPad struct {
	app    *App
	kit    *board.Kit
	digits string
	fault  string // why the last key did nothing
}

// drawNumberRow is the way from the new-game sheet to the pad, for a game that has numbers.
func (a *App) drawNumberRow(f *widget.Frame, kit *board.Kit, rest *scene.Rect) {
	if kit.Numbered == nil {
		return
	}
	f.Item(widget.Button{ID: "number", Label: a.T("number.choose"), Icon: art.IconKeyboard, Look: widget.Bare, Press: func() {
		a.openSheet(sheet{width: 400, draw: (&numberPad{app: a, kit: kit}).draw})
	}}, "", rest, 0)
}

func (n *numberPad) draw(f *widget.Frame, rest *scene.Rect) {
	n.app.drawWayBack(f, rest, n.kit, "number.back", n.app.T("number.title"))
	n.drawEntry(f, rest.CutTop(52, widget.Gap))

	keys, columns := "123456789<0>", 3
	if f.Safe.H < 400 {
		keys, columns = "12345<67890>", 6
	}
	rows := len(keys) / columns
	area := rest.CutTop(float64(rows)*(52+widget.Gap)-widget.Gap, 0)
	for i, key := range keys {
		n.drawKey(f, key, area.Tile(i, columns, rows, widget.Gap))
	}
}

func (n *numberPad) drawEntry(f *widget.Frame, r scene.Rect) {
	text, style := n.digits, f.Strong(widget.Display)
	switch {
	case n.fault != "":
		text, style = n.fault, f.Body(widget.Normal).In(f.Theme.Danger)
	case n.digits == "":
		text, style = n.app.T("number.prompt"), f.Quiet(widget.Normal)
	}
	f.Outline(r, widget.Radius, 1, f.Theme.Line)
	f.Label(text, r.Inset(widget.Gap, 0), style.At(widget.Middle))
	f.Speak(text)
}

func (n *numberPad) drawKey(f *widget.Frame, key rune, r scene.Rect) {
	switch name := string(key); key {
	case '<':
		f.IconButton(widget.Button{
			ID: "number.erase", Label: n.app.T("number.erase"), Icon: art.IconEraser, Keys: []input.Key{input.Backspace, input.Delete},
			Disabled: n.digits == "", Press: func() { n.digits, n.fault = n.digits[:max(0, len(n.digits)-1)], "" },
		}, r)
	case '>':
		f.Button(widget.Button{
			ID: "number.play", Label: n.app.T("home.play"), Look: widget.Primary, DefaultFocus: true, Keys: []input.Key{input.Enter},
			Press: n.play, // it is never disabled, or the focus and with it Enter would go to Back
		}, r)
	default:
		b := widget.Button{ID: "number." + name, Label: name, Keys: []input.Key{input.Key(name)}, Press: func() { n.add(name) }}
		f.Label(name, r, f.Body(widget.Title).In(f.Pad(b, r)).At(widget.Middle))
	}
}

func (n *numberPad) add(digit string) {
	longer := strings.TrimPrefix(n.digits, "0") + digit
	if _, err := strconv.ParseUint(longer, 10, 64); err == nil {
		n.digits, n.fault = longer, ""
	}
}

func (n *numberPad) play() {
	a := n.app
	if n.digits == "" {
		n.fault = a.T("number.prompt")
		return
	}
	number, _ := strconv.ParseUint(n.digits, 10, 64) // add has checked it
	header, err := n.kit.Numbered(number, n.kit.Chosen(a.prefs.Values).Options)
	if err != nil {
		n.digits, n.fault = "", a.Error(err)
		return
	}
	a.enter(header)
}
