package art

import (
	"image"
	"math"
	"testing"

	"mulligan/internal/cards"
)

func TestIconsAreDistinctAndUncropped(t *testing.T) {
	const size = 48
	seen := map[string]Icon{}
	for i := range iconCount {
		mask := i.Mask(size)
		if twin, ok := seen[string(mask.Pix)]; ok {
			t.Errorf("icons %d and %d look alike", twin, i)
		}
		seen[string(mask.Pix)] = i
		for n := range size {
			if i != IconArrowhead && max(mask.AlphaAt(n, 0).A, mask.AlphaAt(0, n).A, mask.AlphaAt(n, size-1).A, mask.AlphaAt(size-1, n).A) > 2 {
				t.Errorf("icon %d touches the edge", i)
				break
			}
		}
	}
}

func TestUnknownIconsAreBlank(t *testing.T) {
	for _, i := range []Icon{NoIcon, iconCount, 255} {
		if string(i.Mask(24).Pix) != string(make([]byte, 24*24)) {
			t.Errorf("icon %d is not blank", i)
		}
	}
}

func TestSuitIcon(t *testing.T) {
	for s, want := range map[cards.Suit]Icon{
		cards.Clubs: IconClub, cards.Diamonds: IconDiamond, cards.Hearts: IconHeart, cards.Spades: IconSpade,
	} {
		if got := SuitIcon(s); got != want {
			t.Errorf("%v has icon %d, want %d", s, got, want)
		}
	}
}

func TestLogoIsOpaqueButForItsCorners(t *testing.T) {
	for _, size := range []int{16, 48, 192, 1024} {
		img := Logo(size)
		if img.RGBAAt(0, 0).A != 0 || !img.SubImage(img.Rect.Inset(size/8)).(*image.RGBA).Opaque() {
			t.Errorf("the logo of size %d is not a solid rounded square", size)
		}
	}
}

func TestFullBleedLogoSurvivesAnyMask(t *testing.T) {
	for _, size := range []int{180, 192, 512} {
		img, middle := FullBleedLogo(size), float64(size-1)/2
		if !img.Opaque() {
			t.Errorf("size %d is not opaque", size)
		}
		for n := range size * size {
			x, y := n%size, n/size
			if math.Hypot(float64(x)-middle, float64(y)-middle) > 0.4*float64(size) && img.RGBAAt(x, y) != green {
				t.Fatalf("size %d has %v at %d, %d, outside the safe circle", size, img.RGBAAt(x, y), x, y)
			}
		}
	}
}
