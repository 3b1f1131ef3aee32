//go:build !js

package apptest

import (
	"testing"

	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
)

// Tour checks what a machine can of "nothing is clipped, overlapping or hard to read", in each
// language, at each of the Sizes, and on a small phone and a desktop with the largest text. The tour visits some screens, and calls look at each.
func Tour(t *testing.T, kits board.Kits, tour func(p *Player, look func(name string))) {
	t.Parallel()
	for _, language := range locale.Languages {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			p := New(t, kits)
			p.Change(settings.Language.To(string(language)))
			p.Settle()
			told, screens := map[string]bool{}, 0
			tour(p, func(name string) {
				screens++
				report := func(size scene.Point, how string) {
					p.Resize(size)
					p.Settle()
					for _, fault := range p.Faults() {
						if !told[fault] {
							told[fault] = true
							t.Errorf("%s at %v, %s: %s", name, size, how, fault)
						}
					}
				}
				for i, size := range Sizes {
					// Each size meets each theme and hand in turn, over the screens.
					for j, theme := range settings.Themes.Values[1:] {
						if size != Desktop && (i+j+screens)%3 != 0 {
							continue
						}
						p.Change(settings.Themes.To(theme))
						p.Change(settings.LeftHanded.To((i+j+screens/3)%2 == 1))
						report(size, theme)
					}
				}
				p.Change(settings.TextSize.To("200"))
				report(SmallPhone, "in the largest text")
				report(Desktop, "in the largest text")
				p.Change(settings.TextSize.To(""))
				p.Change(settings.LeftHanded.To(false))
				p.Resize(Desktop)
			})
		})
	}
}
