package page

import (
	"regexp"
	"syscall/js"
	"unicode"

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

// ownChords are the keys that the game takes from the browser when Ctrl is held. Ctrl+V is left to become a paste event.
var ownChords = regexp.MustCompile(`^ctrl\+([zycsa]|shift\+z|(shift\+)?[1-9])$`)

// listenToDevices takes input from a surface that lies over the canvas.
func (p *Page) listenToDevices() {
	surface := element("surface")
	browser.Listen(surface, p.pointerDown, "pointerdown")
	browser.Listen(surface, p.pointerMove, "pointermove")
	browser.Listen(surface, func(e js.Value) { p.pointerEnd(e, input.Up) }, "pointerup")
	browser.Listen(surface, func(e js.Value) { p.pointerEnd(e, input.Cancel) }, "pointercancel", "lostpointercapture")
	// Safari zooms on a double tap whatever touch-action says. A pinch is left to the browser.
	browser.Listen(surface, preventDefault, "contextmenu", "touchend")
	browser.Listen(surface, preventDefault, "mousedown") // it would focus a part of the mirror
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
	return input.Pointer{Phase: phase, At: place(e), Touch: e.Get("pointerType").String() != "mouse", Held: held(e)}
}

func (p *Page) pointerDown(e js.Value) {
	// Only a screen reader can press a part that has no place, and its click will follow.
	if !e.Get("isPrimary").Bool() || e.Get("target").Get("className").String() == "placeless" {
		return
	}
	surface := e.Get("currentTarget")
	if !document.Call("hasFocus").Bool() || !surface.Call("contains", document.Get("activeElement")).Bool() {
		surface.Call("focus") // a press whose default is prevented does not move the focus
	}
	switch e.Get("button").Int() {
	case mainButton:
		p.pointer = e.Get("pointerId")
		_ = browser.Try(func() error { surface.Call("setPointerCapture", p.pointer); return nil }) // it may be gone already
		p.send(pointerEvent(e, input.Down))
	case secondaryButton:
		p.send(pointerEvent(e, input.Secondary))
	}
}

func (p *Page) pointerMove(e js.Value) {
	move := pointerEvent(e, input.Move)
	if p.pointer.Equal(e.Get("pointerId")) || p.pointer.IsUndefined() && !move.Touch {
		p.post(move)
	}
}

func (p *Page) pointerEnd(e js.Value, phase input.Phase) {
	if p.pointer.Equal(e.Get("pointerId")) {
		end := pointerEvent(e, phase)
		p.pointer = js.Undefined()
		p.mirror.tapped, p.mirror.clickOwed = e.Get("timeStamp").Float(), phase == input.Up && !end.Touch
		p.send(end)
	}
}

func (p *Page) wheel(e js.Value) {
	if held(e).Ctrl { // the browser zooms
		return
	}
	preventDefault(e)
	pixels := [...]float64{1, lineHeight, p.system.Size.Y}[e.Get("deltaMode").Int()]
	p.post(input.Wheel{At: place(e), By: e.Get("deltaY").Float() * pixels})
}

func (p *Page) keyDown(e js.Value) {
	key := keyFor(e)
	if key == "" {
		return
	}
	preventDefault(e)
	if key.Repeats() || !e.Get("repeat").Bool() {
		p.send(key)
	}
}

func held(e js.Value) input.Modifiers {
	ctrl := e.Get("ctrlKey").Truthy() && !e.Get("altKey").Truthy() // AltGr arrives as Ctrl with Alt
	return input.Modifiers{Ctrl: ctrl || e.Get("metaKey").Truthy(), Shift: e.Get("shiftKey").Truthy()}
}

// keyFor is "" for a key that is the browser's business.
func keyFor(e js.Value) input.Key {
	name := e.Get("key").String()
	stroke := input.Stroke{Place: input.Place(e.Get("code").String()), Held: held(e), Alt: e.Get("altKey").Truthy()}
	if chars := []rune(name); len(chars) == 1 {
		stroke.Char = chars[0]
	} else if name != "Process" && name != "Unidentified" && name != "Dead" {
		stroke.Place = input.Place(name) // a key that types nothing goes by its name, as on a keypad without Num Lock
	}
	key := stroke.Key()
	if stroke.Held.Ctrl && !ownChords.MatchString(string(key)) || stroke.Alt && !unicode.IsPunct(stroke.Char) { // some layouts need Alt for brackets
		return ""
	}
	return key
}
