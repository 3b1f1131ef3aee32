//go:build !js

package window

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"mulligan/internal/ui/scene"
)

// Boxes and lines are meshes over small masks. They need no shader of their own, which
// software rendering would be slow to compile and to run.

func vertex(x, y, srcX, srcY float64, c scene.Colour, opacity float64) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: float32(x), DstY: float32(y), SrcX: float32(srcX), SrcY: float32(srcY),
		ColorR: float32(c.R) / 255, ColorG: float32(c.G) / 255, ColorB: float32(c.B) / 255, ColorA: float32(float64(c.A) / 255 * opacity),
	}
}

// drawLattice draws the four by four vertices in p.vertices as nine quads, or eight without the middle one.
func (p *painter) drawLattice(target, source *ebiten.Image, hollow bool) {
	p.indices = p.indices[:0]
	for quad := range uint32(9) {
		if corner := quad/3*4 + quad%3; quad != 4 || !hollow {
			p.indices = append(p.indices, corner, corner+1, corner+4, corner+1, corner+5, corner+4)
		}
	}
	target.DrawTriangles32(p.vertices, p.indices, source, nil)
}

// paintBox stretches the middle row and column of a mask that holds the box's four corners.
func (p *painter) paintBox(target *ebiten.Image, s *scene.Shape) {
	r := p.pixels(s.Rect)
	r.Max = image.Pt(max(r.Max.X, r.Min.X+1), max(r.Max.Y, r.Min.Y+1))
	key := boxKey{radius: min(p.pixel(s.Radius), (min(r.Dx(), r.Dy())+1)/2), blur: p.pixel(s.Blur)}
	if s.Width > 0 {
		key.border = max(1, math.Round(s.Width*p.scale*2)/2)
	}
	r = r.Inset(-key.blur)
	corner := float64(key.corner())
	edges := func(low, high int) (to, from [4]float64) {
		reach := min(corner, float64(high-low)/2)
		return [4]float64{float64(low), float64(low) + reach, float64(high) - reach, float64(high)},
			[4]float64{0, reach, 2*corner + 2 - reach, 2*corner + 2}
	}
	xs, srcXs := edges(r.Min.X, r.Max.X)
	ys, srcYs := edges(r.Min.Y, r.Max.Y)
	p.vertices = p.vertices[:0]
	for i := range 16 {
		p.vertices = append(p.vertices, vertex(xs[i%4], ys[i/4], srcXs[i%4], srcYs[i/4], s.Colour, 1))
	}
	p.drawLattice(target, p.sprites.box(key).image, key.border > 0)
}

// paintLine smooths its edges with a rim one pixel wide that fades to nothing.
func (p *painter) paintLine(target *ebiten.Image, s *scene.Shape) {
	from, to := s.Rect.Origin().Times(p.scale), s.To.Times(p.scale)
	length := to.Sub(from).Length()
	if length == 0 {
		return
	}
	along := to.Sub(from).Times(1 / length)
	across, half := scene.Point{X: -along.Y, Y: along.X}, max(0.5, s.Width*p.scale/2)
	lengths, widths := [4]float64{-0.5, 0.5, length - 0.5, length + 0.5}, [4]float64{-half - 0.5, 0.5 - half, half - 0.5, half + 0.5}
	solid := [4]float64{0, 1, 1, 0}
	p.vertices = p.vertices[:0]
	for i := range 16 {
		at := from.Add(along.Times(lengths[i%4])).Add(across.Times(widths[i/4]))
		p.vertices = append(p.vertices, vertex(at.X, at.Y, 1, 1, s.Colour, solid[i%4]*solid[i/4]))
	}
	p.drawLattice(target, p.sprites.box(boxKey{}).image, false)
}

// boxKey is the look of a box's corners, in device pixels.
type boxKey struct {
	radius, blur int
	border       float64
}

// corner is the side of the square that holds all of a corner's detail.
func (k boxKey) corner() int { return max(k.radius, k.blur, int(math.Ceil(k.border))) + k.blur }

// mask draws the smallest such box, with two pixels between its corners.
func (k boxKey) mask() *image.Alpha {
	side := 2*k.corner() + 2
	mask := image.NewAlpha(image.Rect(0, 0, side, side))
	straight := float64(side/2 - k.blur - k.radius)
	for i := range mask.Pix {
		x := math.Abs(float64(i%side)+0.5-float64(side/2)) - straight
		y := math.Abs(float64(i/side)+0.5-float64(side/2)) - straight
		outside := math.Hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - float64(k.radius)
		cover := scene.Clamp(0.5-outside, 0, 1)
		if k.blur > 0 {
			t := scene.Clamp(0.5-outside/float64(2*k.blur), 0, 1)
			cover = t * t * (3 - 2*t)
		} else if k.border > 0 {
			cover -= scene.Clamp(0.5-outside-k.border, 0, 1)
		}
		mask.Pix[i] = uint8(math.Round(255 * cover))
	}
	return mask
}
