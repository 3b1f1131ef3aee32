package widget

import (
	"math"
	"slices"

	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// Key offers a key to the focused control, then to the screen, and last uses it to move the focus.
func (r *Router) Key(key input.Key) {
	wasShowing := r.Keyboard
	_, _, isArrow := key.Arrow()
	activates := key == input.Enter || key == input.Space
	r.Keyboard = r.Keyboard || isArrow || activates || key == input.Tab || key == input.BackTab
	focused := r.find(r.focus)
	if focused != nil && focused.Key != nil && focused.Key(key) {
		return
	}
	if focused != nil && focused.Press != nil && activates {
		if !focused.Disabled {
			focused.Press()
		}
		return
	}
	for _, handle := range slices.Backward(r.frame.keys) {
		if handle(key) {
			return
		}
	}
	if wasShowing || !isArrow {
		r.navigate(focused, key)
	}
}

func (r *Router) navigate(focused *Control, key input.Key) {
	next := focused
	dx, dy, isArrow := key.Arrow()
	switch {
	case key == input.Tab:
		next = r.inOrder(1)
	case key == input.BackTab:
		next = r.inOrder(-1)
	case isArrow && focused != nil:
		next = r.nearest(focused, scene.Point{X: float64(dx), Y: float64(dy)})
	}
	if next != nil && next != focused {
		r.focus = next.ID
		if next.within != nil {
			next.within.reveal(next.Rect)
		}
		return
	}
	for _, c := range slices.Backward(r.frame.Controls) {
		if c.within != nil {
			if c.within.key(key) && !isArrow && r.Keyboard {
				r.focus, r.area = "", c.within // the focus follows the page
			}
			return
		}
	}
}

func (r *Router) inOrder(direction int) *Control {
	controls := r.frame.Controls
	at := max(0, slices.IndexFunc(controls, func(c Control) bool { return c.ID == r.focus }))
	for range controls {
		at = (at + direction + len(controls)) % len(controls)
		if controls[at].focusable() {
			return &controls[at]
		}
	}
	return nil
}

// nearest is the closest control in a direction. It keeps to a scrolling list while that has more.
func (r *Router) nearest(from *Control, direction scene.Point) *Control {
	var best *Control
	bestCost := math.Inf(1)
	for i := range r.frame.Controls {
		c := &r.frame.Controls[i]
		offset := c.Rect.Centre().Sub(from.Rect.Centre())
		gapX := math.Abs(offset.X) - (c.Rect.W+from.Rect.W)/2
		gapY := math.Abs(offset.Y) - (c.Rect.H+from.Rect.H)/2
		ahead, aside := gapY, gapX
		if direction.X != 0 {
			ahead, aside = gapX, gapY
		}
		if nested := gapX < -1 && gapY < -1; nested && direction.X != 0 {
			ahead = 0 // a button on a row of a list
		}
		if !c.focusable() || ahead < -1 || offset.X*direction.X+offset.Y*direction.Y <= 0 {
			continue
		}
		cost := ahead + 3*max(0, aside) + offset.Length()/100
		if c.within != from.within {
			cost += 1e6
		}
		if cost < bestCost {
			best, bestCost = c, cost
		}
	}
	return best
}

// settleFocus gives a lost focus to the default control, and tells screen readers where it is.
func (r *Router) settleFocus() {
	f := &r.frame
	if r.find(r.focus) == nil {
		r.focus = ""
		for _, c := range f.Controls {
			if c.focusable() && c.Visible.H > 0 && (r.focus == "" || c.DefaultFocus) {
				r.focus = c.ID
			}
		}
		if i := slices.IndexFunc(f.Controls, func(c Control) bool {
			return c.focusable() && r.area != nil && c.within == r.area && c.Visible.H > c.Rect.H-1
		}); i >= 0 {
			r.focus = f.Controls[i].ID
		}
		if r.focus != "" && r.Keyboard {
			f.Animate() // it has yet to be drawn with its ring
		}
	}
	if c := r.find(r.focus); c != nil && r.Keyboard {
		if c.Key != nil { // its label follows its cursor; other controls are read as the page's focus comes to them
			f.Speak(c.Label)
		}
		r.area = c.within
	}
}
