package gridview

import (
	"fmt"
	"math"
	"testing"

	"mulligan/internal/games/sudoku"
	"mulligan/internal/settings"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// painted is the scene that draw makes on a board of a side.
func painted(side float64, layout *sudoku.Layout, draw func(*widget.Frame, Grid)) scene.Scene {
	window := scene.Rect{W: side, H: side}
	setting := widget.Environment{Window: window, Safe: window, Scale: 1, Theme: theme.For(settings.Light, false)}
	return new(widget.Router).Build(setting, func(f *widget.Frame) { draw(f, New(f, window, layout)) }).Scene
}

func contrast(a, b scene.Colour) float64 {
	luminance := func(c scene.Colour) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestColoursLeaveTextReadableAndDifferInShape(t *testing.T) {
	shapes := map[string]bool{}
	for colour := range sudoku.AllDigits.All() {
		shapes[fmt.Sprint(tab(scene.Rect{W: 30, H: 30}, colour, 2))] = true
		for _, name := range []settings.Theme{settings.Light, settings.Dark, settings.HighContrast} {
			p := theme.For(name, false)
			for _, ink := range []scene.Colour{p.Ink, p.Muted, p.Entry, p.Second, p.Danger} {
				if ratio := contrast(ink, tint(p, colour)); ratio < 4.5 {
					t.Errorf("%s: %v on colour %v has contrast %.2f", name, ink, colour, ratio)
				}
			}
			if ratio := contrast(tabColour(p, colour), tint(p, colour)); ratio < 3 {
				t.Errorf("%s: the tab of colour %v has contrast %.2f", name, colour, ratio)
			}
		}
	}
	if len(shapes) != 9 {
		t.Errorf("nine colours have %d shapes", len(shapes))
	}
}

func TestMarksStayApartAndInTheirCell(t *testing.T) {
	for counts := range 100 {
		notes, corners := sudoku.DigitSet(1<<(counts%10)-1), sudoku.DigitSet(1<<(counts/10)-1)
		position, _ := sudoku.Position{}.Play(sudoku.Restoration(sudoku.Cell(0).Set(), sudoku.Notes{notes}, sudoku.Notes{corners}))
		for _, side := range []float64{274, 700} {
			var cell scene.Rect
			var texts []scene.Rect
			for _, shape := range painted(side, sudoku.Classic, func(f *widget.Frame, g Grid) {
				cell = g.Cell(0)
				g.Draw(f, Picture{Position: &position, CentreNotes: true})
			}) {
				if shape.Kind != scene.Text {
					continue
				}
				r := shape.Rect.Inset(0.1, 0.1)
				for _, other := range texts {
					if !r.Intersect(other).Empty() {
						t.Errorf("notes %v, corners %v: two overlap", notes, corners)
					}
				}
				if texts = append(texts, r); r.Intersect(cell).W < r.W-0.01 || shape.Font.Size < 6 || len(shape.Text) != 1 {
					t.Errorf("notes %v, corners %v: %q at size %.1f in %v", notes, corners, shape.Text, shape.Font.Size, r)
				}
			}
			if len(texts) != notes.Len()+corners.Len() {
				t.Errorf("notes %v, corners %v: %d are drawn", notes, corners, len(texts))
			}
		}
	}
}

func TestHeavyLinesPartTheBoxesOfAnyLayout(t *testing.T) {
	jigsaw, _, err := sudoku.ParseGameID("4j:p,b_i_______a__")
	if err != nil {
		t.Fatal(err)
	}
	for _, layout := range []*sudoku.Layout{sudoku.Classic, sudoku.Small6x6, jigsaw} {
		var grid Grid
		shapes := painted(400, layout, func(f *widget.Frame, g Grid) { grid = g; g.drawLines(f) })
		for c := range layout.Cells().All() {
			for next := range c.Neighbours().And(layout.Cells()).All() {
				between, heavy := grid.Cell(c).Centre().Towards(grid.Cell(next).Centre(), 0.5), false
				for _, s := range shapes {
					heavy = heavy || s.Width == 0 && min(s.Rect.W, s.Rect.H) >= 2 && s.Rect.Has(between)
				}
				if heavy != (layout.BoxOf(c) != layout.BoxOf(next)) || grid.At(grid.Cell(c).Centre()) != c {
					t.Errorf("%s: a heavy line between %v and %v: %v", layout.Variant(), c, next, heavy)
				}
			}
		}
	}
}
