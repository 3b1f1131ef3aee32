package board

import (
	"mulligan/internal/settings"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Pictured is a choice among looks, each of which is shown above its name.
type Pictured struct {
	settings.Choice
	// Draw shows the player's settings with one of the values picked.
	Draw func(f *widget.Frame, r scene.Rect, prefs settings.Values)
}
