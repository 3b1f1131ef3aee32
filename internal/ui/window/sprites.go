//go:build !js

package window

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/typeset"
)

// glyphPhases is how many places within a pixel a glyph can start at, which keeps letter spacing even.
const glyphPhases = 3

type sprite struct {
	image  *ebiten.Image // nil if there is nothing to draw
	origin image.Point
}

type glyphKey struct {
	glyph       typeset.Glyph
	size, shift float64
}

// sprites holds on the GPU what was drawn on the CPU at the size needed.
type sprites struct {
	glyphs   map[glyphKey]sprite
	pictures map[scene.Picture]sprite
	boxes    map[boxKey]sprite
	stock    scene.Stock
}

func fetch[K comparable](s *sprites, cache *map[K]sprite, kind scene.Kind, key K, draw func() image.Image) sprite {
	found, ok := (*cache)[key]
	if ok {
		return found
	}
	if source := draw(); !source.Bounds().Empty() {
		found = sprite{ebiten.NewImageFromImage(source), source.Bounds().Min}
		s.stock.Add(kind, source.Bounds().Size())
	}
	if *cache == nil {
		*cache = map[K]sprite{}
	}
	(*cache)[key] = found
	return found
}

func (s *sprites) glyph(g typeset.Glyph, size, shift float64) sprite {
	key := glyphKey{g, size, math.Round(shift*glyphPhases) / glyphPhases}
	return fetch(s, &s.glyphs, scene.Text, key, func() image.Image { return g.Mask(key.size, key.shift) })
}

func (s *sprites) box(key boxKey) sprite {
	return fetch(s, &s.boxes, scene.Box, key, func() image.Image { return key.mask() })
}

func (s *sprites) has(key scene.Picture) bool {
	_, ok := s.pictures[key]
	return ok
}

func (s *sprites) picture(key scene.Picture) sprite {
	return fetch(s, &s.pictures, key.Kind, key, key.Draw)
}

// trim starts again once resizing has left too many sprites of old sizes behind.
func (s *sprites) trim() {
	if s.stock.Overfull() {
		release(s.glyphs)
		release(s.pictures)
		release(s.boxes)
		s.stock = scene.Stock{}
	}
}

func release[K comparable](cache map[K]sprite) {
	for _, s := range cache {
		if s.image != nil {
			s.image.Deallocate()
		}
	}
	clear(cache)
}
