package widget

import (
	"cmp"
	"fmt"
	"slices"

	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
)

// Role is what a part is, by its name in ARIA.
type Role string

// The roles.
const (
	ButtonRole  Role = "button"
	SwitchRole  Role = "switch"
	Group       Role = "group"
	Application Role = "application" // a group that takes keys of its own
	GridRole    Role = "grid"
	GridRow     Role = "row"
	GridCell    Role = "gridcell"
	List        Role = "list"
	ListItem    Role = "listitem"
	Image       Role = "img"
	Heading     Role = "heading"
	Prose       Role = "paragraph"
)

// Toggle is the state of something that can be on or off.
type Toggle uint8

// The states.
const (
	NoToggle Toggle = iota
	Off
	On
)

// Toggled is On or Off.
func Toggled(on bool) Toggle {
	if on {
		return On
	}
	return Off
}

// Part is something on the screen as a screen reader finds it.
type Part struct {
	ID       string // tells it from the parts beside it, from frame to frame
	Role     Role
	Label    string
	Detail   string
	Rect     scene.Rect // empty if no finger can find it; otherwise a tap on its middle must do what Press does
	Disabled bool
	Toggle   Toggle
	Parts    []Part
	Press    func() // a grid's cell without one is tapped
}

// Grid describes a square board of equal cells.
func Grid(name string, area scene.Rect, side int, cell func(row, column int) (label string, selected bool)) Part {
	grid := Part{Role: GridRole, Label: name, Rect: area}
	for y := range side {
		row := Part{ID: fmt.Sprint(y), Role: GridRow, Rect: area.Tile(y, 1, side, 0)}
		for x := range side {
			label, selected := cell(y, x)
			row.Parts = append(row.Parts, Part{
				ID: fmt.Sprint(x), Role: GridCell, Label: label, Rect: row.Rect.Tile(x, side, 1, 0), Toggle: Toggled(selected),
			})
		}
		grid.Parts = append(grid.Parts, row)
	}
	return grid
}

// order is how many shapes and controls came before something.
type order struct{ shapes, controls int }

type description struct {
	id       string
	describe func() Part
	order
}

// Describe says what a drawing shows, in place of the text within it and of any control with the same ID.
// Only a browser calls describe, and only once the frame is whole.
func (f *Frame) Describe(id string, describe func() Part) {
	f.described = append(f.described, description{id, describe, order{len(f.Scene), len(f.Controls)}})
}

// placed is a part and its place in the order of drawing.
type placed struct {
	Part
	order
	area scene.Rect // scrolled away or not
}

// Parts is all that the frame shows and offers, in the order drawn.
func (f *Frame) Parts() []Part {
	var all []placed
	for _, d := range f.described {
		part := d.describe()
		part.ID = d.id
		all = append(all, placed{part, d.order, part.Rect})
	}
	for i, c := range f.Controls {
		if c.Label != "" && !slices.ContainsFunc(f.described, func(d description) bool { return d.id == c.ID }) {
			all = append(all, placed{c.part(), order{c.shapes, i}, c.Rect})
		}
	}
	all = append(all, f.looseText(all)...)
	slices.SortStableFunc(all, func(a, b placed) int { return cmp.Compare(a.shapes, b.shapes) })
	parts, last, since := make([]Part, len(all)), "", 0
	for i, p := range all {
		parts[i] = p.Part
		if p.ID == "" {
			since++
			parts[i].ID = fmt.Sprint(last, "+", since)
		} else {
			last, since = p.ID, 0
		}
	}
	return parts
}

func (c *Control) part() Part {
	part := Part{ID: c.ID, Role: cmp.Or(c.Role, ButtonRole), Label: c.Label, Rect: c.Visible, Disabled: c.Disabled, Toggle: c.Toggle, Press: c.Press}
	if c.Press == nil && !c.Disabled {
		part.Role = Group
	}
	return part
}

// Focus is the ID of the control that has the keyboard's focus.
func (f *Frame) Focus() string { return f.router.focus }

// Assist does what a screen reader asks.
func (r *Router) Assist(e input.Assist) {
	part, found := partAt(r.frame.Parts(), e.Path)
	if !found {
		return
	}
	control := r.find(e.Path[0])
	if control != nil {
		r.focus = control.ID
		if control.within != nil {
			control.within.reveal(control.Rect)
		}
	}
	switch centre := part.Rect.Centre(); {
	case !e.Press || part.Disabled:
	case part.Press != nil:
		part.Press()
	case part.Role == GridCell && control != nil && control.Gesture != nil:
		control.Gesture(Gesture{Motion: Touch, From: centre, At: centre})
		control.Gesture(Gesture{Motion: Tap, From: centre, At: centre})
	}
}

func partAt(parts []Part, path []string) (part Part, found bool) {
	for _, id := range path {
		i := slices.IndexFunc(parts, func(p Part) bool { return p.ID == id })
		if i < 0 {
			return Part{}, false
		}
		part, parts = parts[i], parts[i].Parts
	}
	return part, len(path) > 0
}
