// Package input is the events that reach the app, the same from a desktop, a browser or a test.
package input

import "mulligan/internal/ui/scene"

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
	Held  Modifiers
}

// Wheel scrolls by a number of logical pixels; positive goes down the page.
type Wheel struct {
	At    scene.Point
	By    float64
	Zooms bool // Ctrl is held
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
	TextScale     float64     // the browser's size of text against its usual one, or 0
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
