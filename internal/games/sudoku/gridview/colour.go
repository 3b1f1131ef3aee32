package gridview

import (
	"slices"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// A colour is a tint and a tab. The tab lies on the cell's edge where the colour's number has its
// place among the notes, and goes all round for 5, so the nine differ in shape as well as in hue.
var hues = [...]scene.Colour{
	1: {R: 0xF0, G: 0x48, B: 0x38, A: 255}, // red
	2: {R: 0x20, G: 0x90, B: 0xFF, A: 255}, // blue
	3: {R: 0xF0, G: 0xD0, B: 0x00, A: 255}, // yellow
	4: {R: 0x30, G: 0xB8, B: 0x30, A: 255}, // green
	5: {R: 0x88, G: 0x88, B: 0x88, A: 255}, // grey
	6: {R: 0xFF, G: 0x50, B: 0xC0, A: 255}, // pink
	7: {R: 0x00, G: 0xC8, B: 0xC8, A: 255}, // turquoise
	8: {R: 0xFF, G: 0x88, B: 0x00, A: 255}, // orange
	9: {R: 0x90, G: 0x60, B: 0xFF, A: 255}, // violet
}

func tint(t *theme.Palette, colour sudoku.Digit) scene.Colour {
	strength := 0.3
	if t.Surface.G < t.Ink.G {
		strength = 0.22 // a dark theme's pale ink leaves less room
	}
	return scene.Over(t.Surface, scene.Fade(hues[colour], strength))
}

func tabColour(t *theme.Palette, colour sudoku.Digit) scene.Colour {
	return scene.Over(hues[colour], scene.Fade(t.Ink, 0.45))
}

// drawTints gives each colour an upright stripe of r.
func drawTints(f *widget.Frame, r scene.Rect, radius float64, colours sudoku.DigitSet) {
	for i, colour := range slices.Collect(colours.All()) {
		f.Fill(r.Tile(i, colours.Len(), 1, 0), radius, tint(f.Theme, colour))
	}
}

func drawTabs(f *widget.Frame, r scene.Rect, colours sudoku.DigitSet) {
	width := scene.Clamp(r.H/22, 1.5, 3)
	r = r.Inset(1.5, 1.5)
	for colour := range colours.All() {
		for _, bar := range tab(r, colour, width) {
			f.Fill(bar, 0, tabColour(f.Theme, colour))
		}
	}
}

// tab is the bars along those edges of r that a colour's ninth of it touches.
func tab(r scene.Rect, colour sudoku.Digit, width float64) []scene.Rect {
	part := r.Tile(int(colour-1), 3, 3, 0)
	if colour == 5 {
		part, width = r, width/2
	}
	edges := []scene.Rect{
		{X: r.X, Y: r.Y, W: r.W, H: width}, {X: r.X, Y: r.Bottom() - width, W: r.W, H: width},
		{X: r.X, Y: r.Y, W: width, H: r.H}, {X: r.Right() - width, Y: r.Y, W: width, H: r.H},
	}
	for i, edge := range edges {
		edges[i] = edge.Intersect(part)
	}
	return slices.DeleteFunc(edges, scene.Rect.Empty)
}

// Swatch shows one colour as a cell has it.
func Swatch(f *widget.Frame, r scene.Rect, colour sudoku.Digit) {
	drawTints(f, r, 2, colour.Set())
	drawTabs(f, r, colour.Set())
}
