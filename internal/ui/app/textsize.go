package app

import (
	"math"
	"slices"
	"strconv"

	"mulligan/internal/settings"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// textScale is how much larger than usual the player wants text.
func (a *App) textScale() float64 {
	if percent, err := strconv.Atoi(a.prefs.Of(settings.TextSize)); err == nil {
		return float64(percent) / 100
	}
	return scene.Clamp(a.window.TextScale, 1, 2)
}

// naturalZoom enlarges everything in a very large window, where text of the usual size would be lost beside the board.
func (a *App) naturalZoom() float64 {
	return max(1, math.Floor(4*min(a.window.Size.X/1400, a.window.Size.Y/820))/4)
}

// Zoom is how much everything is enlarged. Large text starts as that, for as long as a small desktop's or a large phone's layout fits.
func (a *App) Zoom() float64 {
	size := a.window.Size
	fits := math.Floor(8*max(min(size.X/800, size.Y/560), min(size.X/390, size.Y/780))) / 8
	return scene.Clamp(fits, a.naturalZoom(), a.naturalZoom()*a.textScale())
}

// larger is the rest of it, by which text alone grows.
func (a *App) larger() float64 { return a.naturalZoom()*a.textScale()/a.Zoom() - 1 }

// stepText makes text a size larger or smaller, as a desktop's keys and wheel do. A browser keeps those for its own zoom.
func (a *App) stepText(by int) {
	sizes := settings.TextSize.Values[1:]
	at := max(0, slices.Index(sizes, a.prefs.Of(settings.TextSize)))
	a.prefs.change(settings.TextSize.To(sizes[max(0, min(at+by, len(sizes)-1))]))
}

func (a *App) bindTextKeys(f *widget.Frame) {
	f.Bind(func() { a.stepText(1) }, "ctrl+=", "ctrl++", "ctrl+shift+=", "ctrl+shift++")
	f.Bind(func() { a.stepText(-1) }, "ctrl+-")
	f.Bind(func() { a.prefs.change(settings.TextSize.To("")) }, "ctrl+0")
}
