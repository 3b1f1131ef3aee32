package page

import (
	"image"
	"image/draw"
	"math"
	"syscall/js"
	"time"

	"mulligan/internal/browser"
	"mulligan/internal/fonts"
	"mulligan/internal/locale"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/typeset"
	"mulligan/internal/ui/widget"
)

// drawingBudget is how long one frame may spend on new pictures before it leaves the rest to the next. A whole deck would stall the page.
const drawingBudget = 8 * time.Millisecond

// brush is in web/static/paint.js. A call into JavaScript is slow, so it takes a shape in one.
var brush = global.Get("brush")

func loadFonts() {
	for bold, data := range map[bool][]byte{false: fonts.Regular, true: fonts.Bold} {
		_, _ = browser.Await(brush.Call("addFont", browser.Array(data), bold)) // a browser that blocks fonts uses its own
	}
}

// painter keeps the canvas in step with the scenes, repainting only the region that differs.
type painter struct {
	clip, box, text, line, picture js.Value // the brush's functions

	painted scene.Scene
	size    scene.Point
	scale   float64
	owed    scene.Rect // painted with stand-ins, and to be painted again

	sprites map[spriteKey]js.Value
	stock   scene.Stock
	spent   time.Duration // on drawing sprites, in this frame
}

type spriteKey struct {
	scene.Picture
	tint scene.Colour // of an icon
}

func newPainter() painter {
	return painter{
		clip: brush.Get("clip"), box: brush.Get("box"), text: brush.Get("text"), line: brush.Get("line"), picture: brush.Get("picture"),
		sprites: map[spriteKey]js.Value{},
	}
}

// forget has the next frame painted afresh.
func (p *painter) forget() {
	clear(p.sprites)
	p.scale, p.stock = 0, scene.Stock{}
}

// paint reports whether the frame is complete.
func (p *painter) paint(f *widget.Frame, w input.Window, language locale.Language) bool {
	damage := f.Scene.Damage(p.painted).Union(p.owed)
	if w.Size != p.size || f.Scale != p.scale {
		damage = f.Window.Inset(-2, -2)
		brush.Call("resize", w.Size.X, w.Size.Y, w.Scale, string(language))
	}
	if damage.Empty() {
		return true
	}
	p.painted, p.size, p.scale, p.owed = append(p.painted[:0], f.Scene...), w.Size, f.Scale, scene.Rect{}
	p.spent = 0
	region := damage.Pixels(p.scale)
	var current image.Rectangle
	for i := range f.Scene {
		shape := &f.Scene[i]
		clip := shape.Clip.Pixels(p.scale).Intersect(region)
		if !shape.Reach().Pixels(p.scale).Overlaps(clip) {
			continue
		}
		if clip != current {
			current = clip
			p.clip.Invoke(clip.Min.X, clip.Min.Y, clip.Dx(), clip.Dy())
		}
		p.paintShape(shape)
	}
	if p.stock.Overfull() {
		clear(p.sprites)
		p.stock = scene.Stock{}
	}
	return p.owed.Empty()
}

func packed(c scene.Colour) uint32 {
	return uint32(c.R)<<24 | uint32(c.G)<<16 | uint32(c.B)<<8 | uint32(c.A)
}

func (p *painter) paintShape(s *scene.Shape) {
	switch k := p.scale; s.Kind {
	case scene.Box:
		p.paintBox(s)
	case scene.Text:
		baseline := scene.Pixel(s.Rect.Y+s.Font.Size*typeset.Baseline, k)
		p.text.Invoke(s.Text, s.Rect.X*k, baseline, s.Rect.W*k, s.Font.Size*k, s.Font.Bold, packed(s.Colour))
	case scene.Line:
		p.line.Invoke(s.Rect.X*k, s.Rect.Y*k, s.To.X*k, s.To.Y*k, max(1, s.Width*k), packed(s.Colour))
	default:
		p.paintPicture(s)
	}
}

func (p *painter) paintBox(s *scene.Shape) {
	r, border := s.Rect.Pixels(p.scale), 0.0
	width, height := max(1, r.Dx()), max(1, r.Dy())
	if s.Width > 0 {
		border = max(1, math.Round(s.Width*p.scale*2)/2)
	}
	p.box.Invoke(r.Min.X, r.Min.Y, width, height, scene.Pixel(s.Radius, p.scale), border, scene.Pixel(s.Blur, p.scale), packed(s.Colour))
}

func (p *painter) paintPicture(s *scene.Shape) {
	key, opacity := spriteKey{Picture: s.Picture(p.scale)}, 1.0
	if s.Kind == scene.Icon {
		key.tint, opacity = s.Colour, float64(s.Colour.A)/255
		key.tint.A = 255
	}
	sprite, drawn := p.sprites[key]
	if !drawn && p.spent > drawingBudget {
		p.owed = p.owed.Union(s.Reach())
		if s.Kind == scene.Face {
			p.paintBox(s.StandIn())
		}
		return
	}
	if !drawn {
		began := time.Now()
		pixels := key.pixels()
		sprite = brush.Call("sprite", browser.Array(pixels.Pix), pixels.Rect.Dx())
		p.sprites[key] = sprite
		p.stock.Add(s.Kind, pixels.Rect.Size())
		p.spent += time.Since(began)
	}
	if s.Upright() {
		p.picture.Invoke(sprite, opacity, scene.Pixel(s.Rect.X, p.scale), scene.Pixel(s.Rect.Y, p.scale))
	} else {
		centre := s.Rect.Centre().Times(p.scale)
		brush.Call("turned", sprite, opacity, centre.X, centre.Y, s.Squeeze(), s.Angle)
	}
}

// pixels is the picture as a canvas takes it, with colours that are not premultiplied.
func (k spriteKey) pixels() *image.NRGBA {
	source := k.Draw()
	rgba, coloured := source.(*image.RGBA)
	if !coloured {
		rgba = image.NewRGBA(source.Bounds())
		draw.DrawMask(rgba, rgba.Rect, image.NewUniform(k.tint), image.Point{}, source, rgba.Rect.Min, draw.Over)
	}
	for i := 0; i < len(rgba.Pix); i += 4 {
		if alpha := int(rgba.Pix[i+3]); alpha != 0 && alpha != 255 {
			for j, channel := range rgba.Pix[i : i+3] {
				rgba.Pix[i+j] = uint8(min(255, int(channel)*255/alpha))
			}
		}
	}
	return &image.NRGBA{Pix: rgba.Pix, Stride: rgba.Stride, Rect: rgba.Rect}
}
