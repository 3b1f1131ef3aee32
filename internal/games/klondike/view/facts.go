package view

import (
	"mulligan/internal/ui/cardview"

	"mulligan/internal/timeline"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// drawFacts shows the score, and whether the game can be won, as far as the settings allow.
func (v *View) drawFacts(f *widget.Frame, area scene.Rect, shown timeline.Node) {
	const scoreWidth, outlookWidth = 104, 268
	if !v.on(ShowVerdict) {
		area = area.Centred(scoreWidth, area.H)
	} else if !v.on(ShowScore) {
		area = area.Centred(outlookWidth, area.H)
	}
	if v.on(ShowScore) {
		cardview.DrawFigure(f, area.CutLeft(scoreWidth, 6), v.words().T("klondike.score"), int(v.game.At(shown).Score))
	}
	if v.on(ShowVerdict) {
		cardview.DrawOutlook(f, area, v.host.Printer(), v.game.Session, shown, v.words().T("klondike.outlook.caveat"))
	}
}
