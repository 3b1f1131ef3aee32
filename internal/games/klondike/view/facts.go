package view

import (
	"strconv"

	"mulligan/internal/analysis"
	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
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
		r := area.CutLeft(scoreWidth, 6)
		f.Chip(r, f.Theme.Surface)
		r = r.Inset(12, 0)
		f.Label(strconv.Itoa(int(v.game.At(shown).Score)), r.CutRight(38, 0), f.Strong(17).At(widget.End))
		f.Label(v.words().T("klondike.score"), r, f.Quiet(13))
	}
	if v.on(ShowVerdict) {
		v.drawOutlook(f, area, shown)
	}
}

func (v *View) drawOutlook(f *widget.Frame, r scene.Rect, shown timeline.Node) {
	outlook := v.game.Judge.OutlookAt(shown)
	icon, fill, text, caveat := art.IconHourglass, f.Theme.Surface, play.DescribeOutlook(v.host.Printer(), outlook), v.words().T("klondike.outlook.caveat")
	switch {
	case v.game.At(shown).Won():
		icon, text, caveat = art.IconTrophy, v.words().T("stats.won"), ""
	case outlook == analysis.CanWin:
		icon = art.IconCheck
	case outlook == analysis.CannotWin:
		icon, fill = art.IconCross, f.Theme.DangerSoft
	case outlook == analysis.NotSure:
		icon = art.IconQuestion
	}
	f.Chip(r, fill)
	r = r.Inset(10, 0)
	f.Icon(icon, r.CutLeft(20, 8), 20, f.Theme.Ink)
	f.Pair(text, caveat, r, f.Strong(13))
}
