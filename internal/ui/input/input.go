// Package input is the events that reach the app, the same from a desktop, a browser or a test.
package input

import (
	"unicode"

	"mulligan/internal/ui/scene"
)

// Event is a Pointer, Wheel, Key, File, Link or Window.
type Event interface{ isEvent() }

// Phase is what a pointer did.
type Phase uint8

// The phases.
const (
	Move Phase = iota
	Down
	Up
	Cancel    // the system took the pointer away
	Secondary // a right click
)

// Pointer is the mouse or the first finger, in logical pixels.
type Pointer struct {
	Phase Phase
	At    scene.Point
	Touch bool
}

// Wheel scrolls by a number of logical pixels; positive goes down the page.
type Wheel struct {
	At scene.Point
	By float64
}

// Key is a key press or its repeat: a typed character in lower case, one of the
// constants, or a letter after "ctrl+" or "ctrl+shift+", where Cmd counts as Ctrl.
type Key string

// The keys that type nothing.
const (
	Left      Key = "left"
	Right     Key = "right"
	UpArrow   Key = "up"
	DownArrow Key = "down"
	Enter     Key = "enter"
	Space     Key = " "
	Escape    Key = "escape"
	Tab       Key = "tab"
	BackTab   Key = "shift+tab"
	Backspace Key = "backspace"
	Delete    Key = "delete"
	Home      Key = "home"
	End       Key = "end"
	PageUp    Key = "pageup"
	PageDown  Key = "pagedown"
)

// Typed is the key for a character. The full-width forms of a Chinese keyboard count as the plain ones.
func Typed(char rune) Key {
	if char >= '！' && char <= '～' {
		char += '!' - '！'
	}
	return Key(unicode.ToLower(char))
}

// Chord is the key for a letter pressed with Ctrl or Cmd.
func Chord(letter rune, shift bool) Key {
	if shift {
		return "ctrl+shift+" + Typed(letter)
	}
	return "ctrl+" + Typed(letter)
}

// Digit is the value of a digit key.
func (k Key) Digit() (int, bool) {
	if len(k) != 1 || k[0] < '0' || k[0] > '9' {
		return 0, false
	}
	return int(k[0] - '0'), true
}

// Arrow is the direction of an arrow key.
func (k Key) Arrow() (dx, dy int, ok bool) {
	switch k {
	case Left:
		return -1, 0, true
	case Right:
		return 1, 0, true
	case UpArrow:
		return 0, -1, true
	case DownArrow:
		return 0, 1, true
	}
	return 0, 0, false
}

// Repeats reports whether a key should repeat while it is held.
func (k Key) Repeats() bool {
	switch k {
	case Left, Right, UpArrow, DownArrow, Tab, BackTab, Backspace, PageUp, PageDown, "u", "r", "ctrl+z", "ctrl+y", "ctrl+shift+z":
		return true
	}
	return false
}

// File is something dropped, opened or, if it has no name, pasted.
type File struct {
	Name string
	Data []byte
	Err  error
}

// Link is the fragment, from '#' on, of the address that the page was opened with.
type Link string

// Insets are the edges of the window that a notch or a system bar may cover.
type Insets struct{ Top, Right, Bottom, Left float64 }

// Window is the state of the window and the system around it. It is sent first, and on every change.
type Window struct {
	Size          scene.Point // in logical pixels
	Scale         float64     // device pixels per logical pixel
	Insets        Insets
	Focused       bool
	Dark          bool
	ReducedMotion bool
	Languages     string // the preferred BCP 47 tags, separated by commas
}

func (Pointer) isEvent() {}
func (Wheel) isEvent()   {}
func (Key) isEvent()     {}
func (File) isEvent()    {}
func (Link) isEvent()    {}
func (Window) isEvent()  {}
