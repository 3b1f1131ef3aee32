// Package widget is the one set of controls that every screen and every game uses.
// A screen fills a Frame with shapes and controls; a Router then gives the controls their input.
package widget

import (
	"math"
	"time"

	"mulligan/internal/languages"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/typeset"
)

// Sizes in logical pixels.
const (
	Target = 44.0 // the least width and height of anything to be touched
	Gap    = 8.0
	Radius = 12.0
)

// ScrollWords are what a screen reader calls a scroll bar and its two buttons.
type ScrollWords struct{ Name, Up, Down string }

// Environment is what a frame is built from, besides the screen's own state.
type Environment struct {
	Window    scene.Rect // all of it
	Safe      scene.Rect // the part that nothing covers
	Scale     float64    // device pixels per logical pixel
	Now       time.Time
	Theme     *theme.Palette
	Language  languages.Tag
	Scrolling ScrollWords
	Still     bool    // the player wants no animation
	Larger    float64 // how much text grows: with 1, a sentence is twice its usual size
}

// Frame is one frame being built.
type Frame struct {
	Environment
	Scene    scene.Scene
	Controls []Control
	Spoken   []string      // what a screen reader should be told
	Wait     time.Duration // until the next frame is needed: 0 while animating, Forever when idle

	router *Router
	clip   scene.Rect
	within *scroll
	keys   []func(input.Key) bool

	described []description
	unspoken  [][2]int // ranges of shapes
	covered   int      // how many shapes lie under a sheet
}

// Forever is the Wait of a frame that only input or news can change.
const Forever time.Duration = math.MaxInt64

// Animate asks for the next frame at once.
func (f *Frame) Animate() { f.Wait = 0 }

// WakeIn asks for another frame after a while.
func (f *Frame) WakeIn(wait time.Duration) { f.Wait = min(f.Wait, max(wait, 0)) }

// Progress is how far, from 0 to 1, an animation has come, and asks for frames until it is over.
func (f *Frame) Progress(start time.Time, length time.Duration) float64 {
	elapsed := f.Now.Sub(start)
	if f.Still || elapsed >= length {
		return 1
	}
	f.Animate()
	return max(0, float64(elapsed)/float64(length))
}

// Speak tells a screen reader some text, if it was not in the last frame too.
func (f *Frame) Speak(text string) {
	if text != "" {
		f.Spoken = append(f.Spoken, text)
	}
}

// OnKey offers handle the keys that the focused control leaves. Later handlers come first.
func (f *Frame) OnKey(handle func(input.Key) bool) { f.keys = append(f.keys, handle) }

// Bind runs action on any of some keys.
func (f *Frame) Bind(action func(), keys ...input.Key) {
	f.OnKey(func(pressed input.Key) bool {
		for _, key := range keys {
			if key == pressed {
				action()
				return true
			}
		}
		return false
	})
}

// Cover puts all controls and keys so far out of reach, for a sheet drawn over them.
func (f *Frame) Cover() {
	f.Controls, f.keys, f.described, f.covered = f.Controls[:0], f.keys[:0], nil, len(f.Scene)
}

// Add registers a control, and returns its state for drawing.
func (f *Frame) Add(c Control) State {
	c.Visible, c.within, c.shapes = c.Rect.Intersect(f.clip), f.within, len(f.Scene)
	f.Controls = append(f.Controls, c)
	r := f.router
	return State{
		Hovered: !c.Disabled && r.hovering && r.press == nil && c.Visible.Has(r.pointer),
		Pressed: !c.Disabled && r.press != nil && r.press.id == c.ID && c.Visible.Has(r.pointer),
		Focused: r.Keyboard && r.focus == c.ID,
	}
}

// Keyboard reports whether the player last used the keyboard rather than a pointer.
func (f *Frame) Keyboard() bool { return f.router.Keyboard }

// Snap rounds a length down to whole device pixels, so that repeated lines come out even.
func (f *Frame) Snap(length float64) float64 { return math.Floor(length*f.Scale) / f.Scale }

// Setter measures text.
func (f *Frame) Setter() *typeset.Setter { return &f.router.setter }

// Themed runs draw with another palette.
func (f *Frame) Themed(p *theme.Palette, draw func()) {
	outer := f.Theme
	f.Theme = p
	draw()
	f.Theme = outer
}

// Clipped runs draw with shapes and controls confined to r.
func (f *Frame) Clipped(r scene.Rect, draw func()) {
	outer := f.clip
	f.clip = outer.Intersect(r)
	draw()
	f.clip = outer
}

// ShowFocus returns the keyboard's focus to the screen's main control, and lets it be seen.
func (f *Frame) ShowFocus() {
	f.router.Keyboard, f.router.focus, f.router.area = true, "", nil
}

// IgnoreDoubleClick is Router.IgnoreDoubleClick.
func (f *Frame) IgnoreDoubleClick() { f.router.IgnoreDoubleClick() }
