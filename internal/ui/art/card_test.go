package art

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"sync"
	"testing"

	"mulligan/internal/cards"
)

func everyDeck() (decks []Deck) {
	for bits := range 8 {
		decks = append(decks, Deck{FourColour: bits&1 != 0, Compact: bits&2 != 0, HighContrast: bits&4 != 0, Pattern: Pattern(bits/2) % Patterns})
	}
	return decks
}

func TestCardsShareOneSilhouette(t *testing.T) {
	for _, d := range everyDeck() {
		const width = 73
		back := Back(width, d)
		if want := image.Rect(0, 0, width, 102); back.Rect != want {
			t.Fatalf("%+v: bounds are %v, want %v", d, back.Rect, want)
		}
		if corner, side := back.RGBAAt(0, 0), back.RGBAAt(0, 50); corner.A != 0 || side != d.edge() {
			t.Errorf("%+v: the corner is %v and the side %v", d, corner, side)
		}
		for c := range cards.Count {
			pix := Face(c, width, d).Pix
			for i := 0; i < len(pix); i += 4 {
				if alpha := pix[i+3]; max(pix[i], pix[i+1], pix[i+2]) > alpha || math.Abs(float64(alpha)-float64(back.Pix[i+3])) > 8 {
					t.Fatalf("%v %+v: pixel %d is %v where the back's alpha is %d", c, d, i/4, pix[i:i+4], back.Pix[i+3])
				}
			}
		}
	}
}

func TestAnySizeIsDrawn(t *testing.T) {
	for _, size := range []int{-5, 0, 1, 2, 3, 7, 20, 600} {
		for name, img := range map[string]image.Image{
			"court": Face(cards.New(cards.Queen, cards.Hearts), size, Deck{}),
			"bust":  Face(cards.New(cards.King, cards.Clubs), size, Deck{Compact: true}),
			"back":  Back(size, Deck{}),
			"icon":  IconTrophy.Mask(size),
			"logo":  Logo(size),
		} {
			if got := img.Bounds().Dx(); got != max(size, 0) {
				t.Errorf("%s of size %d is %d wide", name, size, got)
			}
		}
	}
}

func TestEveryPatternHasItsOwnNameAndLook(t *testing.T) {
	seen := map[string]bool{}
	for pattern := range Patterns {
		pixels := string(Back(50, Deck{Pattern: pattern, Compact: true}).Pix)
		if seen[pixels] || PatternNamed(pattern.String()) != pattern {
			t.Errorf("%v repeats another pattern", pattern)
		}
		seen[pixels] = true
	}
}

// inked is the smallest rectangle around what draw adds to a blank card.
func inked(d Deck, width int, draw func(pen)) (box image.Rectangle) {
	blank, p := d.blank(width).image, d.blank(width)
	draw(p)
	for i := range p.image.Pix {
		if p.image.Pix[i] != blank.Pix[i] {
			box = box.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i/4%width, i/4/width)))
		}
	}
	return box
}

func TestIndexShowsOnACoveredCard(t *testing.T) {
	for _, d := range []Deck{{}, {HighContrast: true}, {Compact: true}, {Compact: true, HighContrast: true}} {
		for _, width := range []int{50, 60, 78, 151} {
			strip := int(math.Ceil(float64(d.IndexHeight()) * CardAspect * float64(width)))
			side := int(math.Ceil(0.4 * float64(width)))
			for c := range cards.Count {
				top := inked(d, width, func(p pen) { d.cornerIndex(p, c) })
				left := top
				if d.Compact {
					top = inked(d, width, func(p pen) { d.compactIndex(p, c) })
					left = inked(d, width, func(p pen) { d.printRank(p, c, compactLettering); d.sideSuit(p, c.Suit()) })
				}
				if top.Empty() || top.Max.Y > strip || left.Max.X > side {
					t.Errorf("%v %+v at %d: the index reaches x %d and y %d, beyond %d or %d", c, d, width, left.Max.X, top.Max.Y, side, strip)
				}
			}
		}
	}
}

func TestCoveredCardsAllDiffer(t *testing.T) {
	for _, d := range []Deck{{}, {Compact: true}} {
		seen := map[string]cards.Card{}
		for c := range cards.Count {
			face := Face(c, 60, d)
			strip := string(face.Pix[:face.Stride*int(d.IndexHeight()*float32(face.Rect.Dy()))])
			if twin, ok := seen[strip]; ok {
				t.Errorf("%+v: %v and %v look alike", d, c, twin)
			}
			seen[strip] = c
		}
	}
}

func TestPipsAddUpToTheRank(t *testing.T) {
	for rank := 2; rank <= 10; rank++ {
		if got := 2*len(pipRows[rank].pairs) + len(pipRows[rank].singles); got != rank {
			t.Errorf("the %d has %d pips", rank, got)
		}
	}
}

func TestCourtsLookTheSameEitherWayUp(t *testing.T) {
	for _, width := range []int{100, 101, 103} { // even and odd widths and heights
		for s := range cards.Suits {
			for r := cards.Jack; r <= cards.King; r++ {
				face := Face(cards.New(r, s), width, Deck{})
				h := face.Rect.Dy()
				for y := h / 5; y < h/2; y++ {
					for x := range width {
						if face.RGBAAt(x, y) != face.RGBAAt(width-1-x, h-1-y) {
							t.Fatalf("%v%v at %d differs from its other half at %d, %d", r, s, width, x, y)
						}
					}
				}
			}
		}
	}
}

// contrast is WCAG's ratio.
func contrast(a, b color.RGBA) float64 {
	linear := func(v uint8) float64 {
		if v <= 10 {
			return float64(v) / 255 / 12.92
		}
		return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
	}
	light := func(c color.RGBA) float64 { return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05 }
	return max(light(a), light(b)) / min(light(a), light(b))
}

func TestInksAreLegibleAndDistinct(t *testing.T) {
	for _, d := range everyDeck() {
		inks, want := map[color.RGBA]bool{}, 2
		for s := range cards.Suits {
			inks[d.ink(s)] = true
			if ratio := contrast(d.ink(s), d.paper()); ratio < 4.5 {
				t.Errorf("%v %+v: contrast is %.2f", s, d, ratio)
			}
		}
		if d.FourColour {
			want = 4
		}
		if len(inks) != want {
			t.Errorf("%+v has %d inks, want %d", d, len(inks), want)
		}
	}
}

func TestConcurrentDrawingAgrees(t *testing.T) {
	var (
		faces [4]*image.RGBA
		group sync.WaitGroup
	)
	for i := range faces {
		group.Go(func() { faces[i] = Face(cards.New(cards.King, cards.Spades), 90, Deck{}) })
	}
	group.Wait()
	for _, face := range faces[1:] {
		if !bytes.Equal(face.Pix, faces[0].Pix) {
			t.Error("the same card came out differently")
		}
	}
}

func BenchmarkFace(b *testing.B) {
	for _, rank := range []cards.Rank{cards.Ace, 10, cards.Queen} {
		b.Run(rank.Index(), func(b *testing.B) {
			for b.Loop() {
				Face(cards.New(rank, cards.Hearts), 150, Deck{})
			}
		})
	}
}

func BenchmarkBack(b *testing.B) {
	for b.Loop() {
		Back(150, Deck{})
	}
}

// BenchmarkDeck draws all 52 faces, as a resize does.
func BenchmarkDeck(b *testing.B) {
	for _, width := range []int{78, 150, 300} {
		b.Run(fmt.Sprint(width), func(b *testing.B) {
			for b.Loop() {
				for c := range cards.Count {
					Face(c, width, Deck{})
				}
			}
		})
	}
}
