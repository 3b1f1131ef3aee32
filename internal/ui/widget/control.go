package widget

import (
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// Control is a part of the frame that takes input. Later controls lie on top.
type Control struct {
	ID           string // the same from frame to frame
	Label        string // for screen readers
	Rect         scene.Rect
	Visible      scene.Rect // the part of Rect that is not scrolled away; set by Add
	Disabled     bool
	DefaultFocus bool // it has the keyboard's focus until the player moves that
	Tip          bool // show the label on hover
	Role         Role // if it is no button
	Toggle       Toggle

	Press   func()               `json:"-"` // a click, a tap, Enter or Space
	Hold    func()               `json:"-"` // a long press or a right click
	Gesture func(Gesture)        `json:"-"` // everything that a pointer does, instead of Press and Hold
	Key     func(input.Key) bool `json:"-"` // keys, while it has the focus

	within *scroll
	shapes int // drawn before it
}

func (c *Control) focusable() bool {
	return !c.Disabled && c.Label != "" && (c.Press != nil || c.Key != nil)
}

// State is how a control should look.
type State struct{ Hovered, Pressed, Focused bool }

// Motion is one stage of a gesture.
type Motion uint8

// A gesture is Touch, then either Tap, or Hold, or Drags and a Drop. A Hold may turn into Drags. Any may end in Abort.
const (
	Touch Motion = iota
	Tap
	Hold
	Drag
	Drop
	Abort
)

// Gesture is a pointer's motion on a control.
type Gesture struct {
	Motion   Motion
	From, At scene.Point
	Held     input.Modifiers // when the pointer went down
	Double   bool            // it is the second half of a double click
}
