package window

import (
	"slices"
	"strings"
	"syscall/js"
	"unicode"
	"unicode/utf8"

	"mulligan/internal/browser"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// The values of MouseEvent.button.
const (
	mainButton      = 0
	secondaryButton = 2
)

// lineHeight is the pixels in a line, for wheels that count in lines.
const lineHeight = 20

var namedKeys = map[string]input.Key{
	"ArrowLeft": input.Left, "ArrowRight": input.Right, "ArrowUp": input.UpArrow, "ArrowDown": input.DownArrow,
	"Enter": input.Enter, "Escape": input.Escape, "Tab": input.Tab, "Backspace": input.Backspace, "Delete": input.Delete,
	"Home": input.Home, "End": input.End, "PageUp": input.PageUp, "PageDown": input.PageDown,
}

// ownChords are the shortcuts that the game takes from the browser. Ctrl+V is left to become a paste event.
var ownChords = []input.Key{"ctrl+z", "ctrl+shift+z", "ctrl+y", "ctrl+c", "ctrl+s"}

// listenToDevices takes input from a surface that lies over the canvas. Ebitengine's own
// listeners sample it once a frame, which loses short taps and the order of keys.
func (p *page) listenToDevices() {
	surface := element("surface")
	browser.Listen(surface, p.pointerDown, "pointerdown")
	browser.Listen(surface, p.pointerMove, "pointermove")
	browser.Listen(surface, func(e js.Value) { p.pointerEnd(e, input.Up) }, "pointerup")
	browser.Listen(surface, func(e js.Value) { p.pointerEnd(e, input.Cancel) }, "pointercancel", "lostpointercapture")
	// Safari zooms and shows its magnifier whatever touch-action says.
	browser.Listen(surface, preventDefault, "contextmenu", "touchstart", "gesturestart")
	browser.Listen(surface, p.wheel, "wheel")
	browser.Listen(global, p.keyDown, "keydown")
}

func preventDefault(e js.Value) {
	if e.Get("cancelable").Bool() {
		e.Call("preventDefault")
	}
}

func place(e js.Value) scene.Point {
	return scene.Point{X: e.Get("clientX").Float(), Y: e.Get("clientY").Float()}
}

func pointerEvent(e js.Value, phase input.Phase) input.Pointer {
	return input.Pointer{Phase: phase, At: place(e), Touch: e.Get("pointerType").String() != "mouse"}
}

func (p *page) pointerDown(e js.Value) {
	if !e.Get("isPrimary").Bool() {
		return
	}
	surface := e.Get("currentTarget")
	surface.Call("focus") // a touch whose default is prevented does not move the focus
	switch e.Get("button").Int() {
	case mainButton:
		p.pointer = e.Get("pointerId")
		_ = browser.Try(func() error { surface.Call("setPointerCapture", p.pointer); return nil }) // it may be gone already
		p.send(pointerEvent(e, input.Down))
	case secondaryButton:
		p.send(pointerEvent(e, input.Secondary))
	}
}

func (p *page) pointerMove(e js.Value) {
	move := pointerEvent(e, input.Move)
	if p.pointer.Equal(e.Get("pointerId")) || p.pointer.IsUndefined() && !move.Touch {
		p.post(move)
	}
}

func (p *page) pointerEnd(e js.Value, phase input.Phase) {
	if p.pointer.Equal(e.Get("pointerId")) {
		p.pointer = js.Undefined()
		p.send(pointerEvent(e, phase))
	}
}

func (p *page) wheel(e js.Value) {
	preventDefault(e)
	pixels := [...]float64{1, lineHeight, p.loop.size.Y}[e.Get("deltaMode").Int()]
	p.post(input.Wheel{At: place(e), By: e.Get("deltaY").Float() * pixels})
}

func (p *page) keyDown(e js.Value) {
	key := keyFor(e)
	if key == "" {
		return
	}
	preventDefault(e)
	if typed := utf8.RuneCountInString(string(key)) == 1; typed || key.Repeats() || !e.Get("repeat").Bool() {
		p.send(key)
	}
}

// keyFor is "" for a key that is the browser's business.
func keyFor(e js.Value) input.Key {
	name, shift, alt := e.Get("key").String(), e.Get("shiftKey").Truthy(), e.Get("altKey").Truthy()
	char, size := utf8.DecodeRuneInString(name)
	switch typed := size > 0 && size == len(name); {
	case e.Get("ctrlKey").Truthy() && !alt || e.Get("metaKey").Truthy(): // AltGr arrives as Ctrl with Alt
		// A layout without Latin letters falls back on the key's place.
		if letter, isLetter := strings.CutPrefix(e.Get("code").String(), "Key"); isLetter && char >= utf8.RuneSelf {
			char = rune(letter[0])
		}
		if chord := input.Chord(char, shift); typed && slices.Contains(ownChords, chord) {
			return chord
		}
	case typed && (!alt || unicode.IsPunct(char)): // some layouts need Alt for brackets
		return input.Typed(char)
	case name == "Tab" && shift && !alt:
		return input.BackTab
	case !alt:
		return namedKeys[name]
	}
	return ""
}
