package window

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"mulligan/internal/cards"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/typeset"
)

// glyphPhases is how many places within a pixel a glyph can start at, which keeps letter spacing even.
const glyphPhases = 3

// spareArea is how many pixels of sprites are kept beyond those of a deck of the current size.
const spareArea = 1_500_000

type sprite struct {
	image  *ebiten.Image // nil if there is nothing to draw
	origin image.Point
}

type glyphKey struct {
	glyph       typeset.Glyph
	size, shift float64
}

type pictureKey struct {
	kind  scene.Kind
	icon  art.Icon
	card  cards.Card
	deck  art.Deck
	width int
}

// sprites holds on the GPU what was drawn on the CPU at the size needed.
type sprites struct {
	glyphs   map[glyphKey]sprite
	pictures map[pictureKey]sprite
	boxes    map[boxKey]sprite
	area     int
	cardArea int // of the largest card drawn
}

func fetch[K comparable](s *sprites, cache *map[K]sprite, key K, draw func() image.Image) sprite {
	found, ok := (*cache)[key]
	if ok {
		return found
	}
	if source := draw(); !source.Bounds().Empty() {
		found = sprite{ebiten.NewImageFromImage(source), source.Bounds().Min}
		s.area += source.Bounds().Dx() * source.Bounds().Dy()
	}
	if *cache == nil {
		*cache = map[K]sprite{}
	}
	(*cache)[key] = found
	return found
}

func (s *sprites) glyph(g typeset.Glyph, size, shift float64) sprite {
	key := glyphKey{g, size, math.Round(shift*glyphPhases) / glyphPhases}
	return fetch(s, &s.glyphs, key, func() image.Image { return g.Mask(key.size, key.shift) })
}

func (s *sprites) box(key boxKey) sprite {
	return fetch(s, &s.boxes, key, func() image.Image { return key.mask() })
}

func (s *sprites) has(key pictureKey) bool {
	_, ok := s.pictures[key]
	return ok
}

func (s *sprites) picture(key pictureKey) sprite {
	return fetch(s, &s.pictures, key, func() image.Image {
		switch key.kind {
		case scene.Face:
			s.cardArea = max(s.cardArea, key.width*int(float64(key.width)*art.CardAspect))
			return art.Face(key.card, key.width, key.deck)
		case scene.Back:
			return art.Back(key.width, key.deck)
		case scene.Logo:
			return art.Logo(key.width)
		default:
			return key.icon.Mask(key.width)
		}
	})
}

// trim starts again once resizing has left too many sprites of old sizes behind.
func (s *sprites) trim() {
	if s.area > spareArea+s.cardArea*int(cards.Count)*3/2 {
		release(s.glyphs)
		release(s.pictures)
		release(s.boxes)
		s.area, s.cardArea = 0, 0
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
