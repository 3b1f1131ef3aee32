package solitaire

import (
	"strconv"

	"mulligan/internal/analysis"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// ScoreWidth is the room for a score and its name.
const ScoreWidth = 112

// DrawFigure shows a number with its name.
func DrawFigure(f *widget.Frame, r scene.Rect, name string, value int) {
	f.Chip(r, f.Theme.Surface)
	r = r.Inset(12, 0)
	text, style := strconv.Itoa(value), f.Strong(widget.Large)
	most := r.W - f.Setter().Width(name, f.Quiet(widget.Small).Usual()) - 4
	f.Label(text, r.CutRight(min(f.Width(text, style), most), 4), style.At(widget.End))
	f.Label(name, r, f.Quiet(widget.Small))
}

// DrawOutlook shows whether a step of a game can be won.
func DrawOutlook(f *widget.Frame, r scene.Rect, p *locale.Printer, game *play.Session, shown timeline.Node) {
	outlook := game.Judge.OutlookAt(shown)
	icon, fill, text := art.IconHourglass, f.Theme.Surface, play.DescribeOutlook(p, outlook)
	switch {
	case game.WonAt(shown):
		icon, text = art.IconTrophy, p.T("stats.won")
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
	f.Label(text, r, f.Strong(widget.Small))
}
