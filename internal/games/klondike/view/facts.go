package view

import (
	"mulligan/internal/ui/cardview"

	"mulligan/internal/timeline"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// drawFacts shows the score, if the settings allow.
func (v *View) drawFacts(f *widget.Frame, area scene.Rect, shown timeline.Node) {
	const scoreWidth = 104
	if v.on(ShowScore) {
		cardview.DrawFigure(f, area.Centred(scoreWidth, area.H), v.words().T("klondike.score"), int(v.game.At(shown).Score))
	}
}
