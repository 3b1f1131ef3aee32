//go:build !js

package window

import (
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/typeset"
	"mulligan/internal/ui/widget"
)

// drawingBudget is how long one frame may spend before it leaves new cards to the next.
const drawingBudget = 8 * time.Millisecond

// painter keeps the screen in step with the scenes, repainting only the region that differs.
type painter struct {
	painted scene.Scene
	screen  *ebiten.Image
	scale   float64
	owed    scene.Rect // painted with stand-ins, and to be painted again
	sprites sprites
	began   time.Time
	hadArea int // of the sprites, when the frame began

	letters  []letter
	vertices []ebiten.Vertex
	indices  []uint32
}

// letter is a glyph's sprite, and the column of pixels that it starts from.
type letter struct {
	sprite
	x float64
}

// paint reports whether the frame is complete.
func (p *painter) paint(screen *ebiten.Image, f *widget.Frame) bool {
	damage := f.Scene.Damage(p.painted).Union(p.owed)
	if screen != p.screen || f.Scale != p.scale {
		damage = f.Window.Inset(-2, -2)
	}
	if damage.Empty() {
		return true
	}
	p.painted, p.screen, p.scale, p.owed, p.began = append(p.painted[:0], f.Scene...), screen, f.Scale, scene.Rect{}, time.Now()
	p.hadArea = p.sprites.stock.Area
	region := p.pixels(damage).Intersect(screen.Bounds())
	var target *ebiten.Image
	for i := range f.Scene {
		shape := &f.Scene[i]
		clip := p.pixels(shape.Clip).Intersect(region)
		if !p.pixels(shape.Reach()).Overlaps(clip) {
			continue
		}
		if target == nil || target.Bounds() != clip {
			target = screen.SubImage(clip).(*ebiten.Image)
		}
		p.paintShape(target, shape, f.Setter())
	}
	p.sprites.trim()
	return p.owed.Empty()
}

// overBudget lets every frame draw something new, so that even a very slow device finishes.
func (p *painter) overBudget() bool {
	return p.sprites.stock.Area > p.hadArea && time.Since(p.began) > drawingBudget
}

func (p *painter) pixel(length float64) int { return scene.Pixel(length, p.scale) }

func (p *painter) pixels(r scene.Rect) image.Rectangle { return r.Pixels(p.scale) }

func (p *painter) paintShape(target *ebiten.Image, s *scene.Shape, setter *typeset.Setter) {
	switch s.Kind {
	case scene.Box:
		p.paintBox(target, s)
	case scene.Text:
		p.paintText(target, s, setter)
	case scene.Line:
		p.paintLine(target, s)
	default:
		p.paintPicture(target, s)
	}
}

func (p *painter) paintText(target *ebiten.Image, s *scene.Shape, setter *typeset.Setter) {
	size, baseline := s.Font.Size*p.scale, p.pixel(s.Rect.Y+s.Font.Size*typeset.Baseline)
	p.letters = p.letters[:0]
	for _, glyph := range setter.Set(s.Text, s.Font.Bold).Glyphs {
		phases := math.Round((s.Rect.X*p.scale + glyph.X*size) * glyphPhases)
		x := math.Floor(phases / glyphPhases)
		key := glyphKey{glyph.Glyph, size, (phases - x*glyphPhases) / glyphPhases}
		if sprite := p.sprites.glyph(key.glyph, key.size, key.shift); sprite.image != nil {
			p.letters = append(p.letters, letter{sprite, x})
		}
	}
	var op ebiten.DrawImageOptions
	op.ColorScale.ScaleWithColor(s.Colour)
	for _, l := range p.letters {
		op.GeoM.Reset()
		op.GeoM.Translate(l.x+float64(l.origin.X), float64(baseline+l.origin.Y))
		target.DrawImage(l.image, &op)
	}
}

// paintPicture paints a card, an icon or the logo: pixel for pixel, unless it is squeezed or turned.
func (p *painter) paintPicture(target *ebiten.Image, s *scene.Shape) {
	key := s.Picture(p.scale)
	if s.Kind == scene.Face && !p.sprites.has(key) && p.overBudget() {
		p.owed = p.owed.Union(s.Reach())
		p.paintBox(target, s.StandIn())
		return
	}
	picture := p.sprites.picture(key).image
	if picture == nil {
		return
	}
	var op ebiten.DrawImageOptions
	if s.Kind == scene.Icon {
		op.ColorScale.ScaleWithColor(s.Colour)
	}
	size := picture.Bounds().Size()
	if !s.Upright() {
		op.Filter = ebiten.FilterLinear
		op.GeoM.Translate(-float64(size.X)/2, -float64(size.Y)/2)
		op.GeoM.Scale(s.Squeeze(), 1)
		op.GeoM.Rotate(s.Angle)
		op.GeoM.Translate(s.Rect.Centre().X*p.scale, s.Rect.Centre().Y*p.scale)
	} else {
		op.GeoM.Translate(float64(p.pixel(s.Rect.X)), float64(p.pixel(s.Rect.Y)))
	}
	target.DrawImage(picture, &op)
}
