package theme

import (
	"math"
	"testing"

	"mulligan/internal/ui/scene"
)

// brightness is WCAG 2's relative luminance, with the flare that its contrast ratio adds.
func brightness(c scene.Colour) float64 {
	sum := 0.05
	for i, channel := range []uint8{c.R, c.G, c.B} {
		sum += []float64{0.2126, 0.7152, 0.0722}[i] * math.Pow((float64(channel)/255+0.055)/1.055, 2.4)
	}
	return sum
}

func TestTextIsReadableOnEveryFelt(t *testing.T) {
	for name, page := range map[string]*Palette{"light": &light, "dark": &dark, "high contrast": &highContrast} {
		for felt := range Felts {
			p := page.OnFelt(felt)
			pairs := [][2]scene.Colour{{p.Accent, p.OnAccent}, {p.Ink, p.Glow}, {p.Danger, p.DangerSoft}, {p.Hint, p.HintSoft}}
			for _, fill := range []scene.Colour{p.Background, p.Surface, p.Raised, p.AccentSoft, p.HintSoft, p.DangerSoft} {
				pairs = append(pairs, [2]scene.Colour{p.Ink, fill}, [2]scene.Colour{p.Muted, fill}, [2]scene.Colour{p.Accent, fill})
			}
			for _, pair := range pairs {
				if ratio := brightness(pair[0]) / brightness(pair[1]); ratio < 4.5 {
					t.Errorf("%s, %v: %v on %v has a contrast of %.1f", name, felt, pair[0], pair[1], ratio)
				}
			}
			if FeltNamed(felt.String()) != felt {
				t.Errorf("%v is not found by its name", felt)
			}
		}
	}
}
