package art

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// pen paints opaque colours on an image. It is a value: at, scaled, turned and within
// return another pen on the same image, and leave this one as it was.
type pen struct {
	frame
	image *image.RGBA
	clip  *image.Alpha // nil for none
	*scratch
}

// scratch is the memory that one image's shapes use in turn.
type scratch struct {
	rasteriser vector.Rasterizer
	coverage   []uint8
}

// newPen makes a transparent image, on which one unit is scale pixels.
func newPen(width, height int, scale float64) pen {
	return pen{
		frame:   frame{right: point{scale, 0}, down: point{0, scale}},
		image:   image.NewRGBA(image.Rect(0, 0, max(width, 0), max(height, 0))),
		scratch: new(scratch),
	}
}

// at moves the origin.
func (p pen) at(x, y float64) pen {
	p.origin = p.place(point{x, y})
	return p
}

func (p pen) scaled(k float64) pen { return p.stretched(k, k) }

func (p pen) stretched(x, y float64) pen {
	p.right, p.down = p.right.times(x), p.down.times(y)
	return p
}

// turned turns the axes clockwise.
func (p pen) turned(degrees float64) pen {
	right := point{1, 0}.turned(degrees)
	p.right, p.down = p.direction(right), p.direction(right.quarterTurn())
	return p
}

// within confines the pen to the inside of an outline, as well as to what confined it before.
func (p pen) within(outline path) pen {
	mask := p.cover(flatten(outline, p.frame))
	p.coverage = nil // the mask keeps that memory
	p.clip = &mask
	return p
}

// pixel is the size of a pixel, in units.
func (p pen) pixel() float64 { return 1 / p.down.length() }

// whole rounds a length to whole pixels, one at least, so that level edges are crisp.
func (p pen) whole(length float64) float64 {
	return max(1, math.Round(length/p.pixel())) * p.pixel()
}

func (p pen) fill(ink color.RGBA, outline path) { p.paint(ink, flatten(outline, p.frame)) }

// stroke draws along an outline with a round nib.
func (p pen) stroke(ink color.RGBA, width float64, outline path) {
	var edges []polyline
	for _, line := range flatten(outline, p.frame) {
		edges = append(edges, line.widened(width/2/p.pixel())...)
	}
	p.paint(ink, edges)
}

func (p pen) paint(ink color.RGBA, edges []polyline) {
	mask := p.cover(edges)
	solid := [4 * stride]uint8(bytes.Repeat([]uint8{ink.R, ink.G, ink.B, 0xFF}, stride))
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		row := p.image.Pix[p.image.PixOffset(mask.Rect.Min.X, y):]
		shares := mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Stride]
		for ; len(shares) >= stride; row, shares = row[4*stride:], shares[stride:] {
			switch binary.LittleEndian.Uint64(shares) {
			case 0:
			case math.MaxUint64:
				*(*[4 * stride]uint8)(row) = solid
			default:
				tint(row, ink, shares[:stride])
			}
		}
		tint(row, ink, shares)
	}
}

// stride is how many pixels paint takes at once where they are all outside a shape or all inside, as most are.
const stride = 8

// tint blends ink into the first pixels of a row, each by its share.
func tint(row []uint8, ink color.RGBA, shares []uint8) {
	for x, share := range shares {
		if share != 0 {
			dst := (*[4]uint8)(row[4*x:])
			dst[0], dst[1] = blend(dst[0], ink.R, share), blend(dst[1], ink.G, share)
			dst[2], dst[3] = blend(dst[2], ink.B, share), blend(dst[3], 0xFF, share)
		}
	}
}

// cover finds how much of each pixel lies inside the edges and the clip. It looks at their bounding box only.
func (p pen) cover(edges []polyline) image.Alpha {
	if len(edges) == 0 {
		return image.Alpha{}
	}
	low, high := bounds(edges)
	box := image.Rect(int(low.x), int(low.y), int(high.x)+1, int(high.y)+1).Intersect(p.image.Rect)
	if p.clip != nil {
		box = box.Intersect(p.clip.Rect)
	}
	if box.Empty() {
		return image.Alpha{}
	}

	z, corner := &p.rasteriser, point{float64(box.Min.X), float64(box.Min.Y)}
	z.Reset(box.Dx(), box.Dy())
	z.DrawOp = draw.Src
	for _, edge := range edges {
		z.MoveTo(float32(edge[0].x-corner.x), float32(edge[0].y-corner.y))
		for _, q := range edge[1:] {
			z.LineTo(float32(q.x-corner.x), float32(q.y-corner.y))
		}
		z.ClosePath()
	}
	area := box.Dx() * box.Dy()
	if len(p.coverage) < area {
		p.coverage = make([]uint8, area)
	}
	mask := image.Alpha{Pix: p.coverage[:area], Stride: box.Dx(), Rect: z.Bounds()}
	z.Draw(&mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = box
	if p.clip != nil {
		intersect(&mask, p.clip)
	}
	return mask
}

// intersect keeps of mask what also lies in clip, whose bounds must contain the mask's.
func intersect(mask, clip *image.Alpha) {
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		row := mask.Pix[mask.PixOffset(mask.Rect.Min.X, y):][:mask.Stride]
		for x, share := range clip.Pix[clip.PixOffset(mask.Rect.Min.X, y):][:len(row)] {
			if share != 0xFF {
				row[x] = blend(0, row[x], share)
			}
		}
	}
}

// blend goes share/255 of the way from one value to another.
func blend(from, to, share uint8) uint8 {
	return uint8((uint32(from)*uint32(0xFF-share) + uint32(to)*uint32(share) + 0x7F) / 0xFF)
}
