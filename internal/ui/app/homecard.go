package app

import (
	"math"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// cardShape is where a game's card on the home screen has its picture.
type cardShape uint8

const (
	pictureAbove  cardShape = iota
	pictureBeside           // of the name and the details
	pictureByName           // small, with the details under both
	pictureByAll            // beside the buttons too, with one line of details
	pictureInRow            // with the name and the buttons, on one line
)

// lowHome is the height under which the ways to the other screens are small.
const lowHome = 640

// drawGames gives the games what the window leaves of its height, side by side if each can have a fair width.
func (h *homeScreen) drawGames(f *widget.Frame, rest *scene.Rect, window float64) {
	const leastWidth, gap = 200, 12
	kits := h.app.kits
	count := float64(len(kits))
	if rest.W < count*leastWidth || f.Larger > 0 {
		columns, others, shape := 1, 274.0, pictureInRow
		if rest.W >= 2*280*(1+f.Larger) {
			columns, others = 2, 198
		}
		if window < lowHome {
			others -= 48
		}
		height := scene.Clamp((window-others)/math.Ceil(count/float64(columns))-widget.Gap, 62, 208)
		switch {
		case f.Larger > 0:
			height, shape = f.Grown(108, 2), pictureByAll
		case height >= 142:
			shape = pictureBeside
		case height >= 100:
			shape = pictureByAll
		}
		f.Tiles(rest, len(kits), columns, height, func(i int, r scene.Rect) { h.drawGame(f, kits[i], r, shape) })
		return
	}
	width := rest.W / count
	row, shape := rest.CutTop(scene.Clamp(window-250, 208, min(420, width+130)), margin), pictureAbove
	if row.H < 320 {
		shape = pictureByName
	}
	for i, kit := range kits {
		h.drawGame(f, kit, row.Tile(i, len(kits), 1, min(margin, width/18)), shape)
	}
}

func (h *homeScreen) drawGame(f *widget.Frame, kit *board.Kit, r scene.Rect, shape cardShape) {
	a, kind, id := h.app, kit.Kind, string(kit.Kind)
	summary, detail := play.Summary{Header: kit.Sample}, a.T("home."+locale.ID(kind))
	brief := ""
	primary := widget.Button{ID: id + ".play", Label: a.T("home.play"), Icon: art.IconPlay, Look: widget.Primary, Press: func() { a.newGame(kit) }}
	other := widget.Button{ID: id + ".new", Label: a.T("home.level"), Press: func() { a.offerNewGame(kit) }}
	if last, ok := h.unfinished(kind); ok {
		last.Fields = last.Fields.With(play.NumberField, "") // the picture says more about the deal than nine digits do
		summary, brief = last, a.progress(last)
		detail = kit.Caption(a.Printer, last.Header) + "\n" + brief
		primary.Label, primary.Press = a.T("home.continue"), func() { a.resume(last.ID, false) }
		other.Label, other.Icon = a.T("game.new"), art.IconPlus
	}
	primary.DefaultFocus = kit == a.kits[0]

	f.Shadow(r, widget.Radius, 10, 0.07)
	f.Panel(r)
	if h.recent == nil {
		return
	}
	l := layCard(r, shape)
	if shape == pictureByAll && f.Larger > 0 { // the buttons need the whole width
		l.name = r.Inset(widget.Gap, widget.Gap)
		l.buttons = l.name.CutBottom(widget.Target, 4)
		l.picture = l.name.CutLeft(l.name.H, 10)
	}
	if !l.picture.Empty() {
		kit.Thumbnail(f, l.picture, a.prefs.Values, summary.Header, summary.Sketch)
	}
	if shape == pictureInRow {
		other.Icon, primary.Icon = art.IconPlus, art.NoIcon
		f.IconButton(other, l.buttons.CutRight(widget.Target, 6))
		f.Button(primary, l.buttons)
		f.Label(kit.Name(a.Printer), l.name, f.Strong(widget.Large))
		return
	}
	// The buttons are equal, unless the second's label needs more than half.
	second := l.buttons.CutRight(scene.Clamp(f.Width(other.Label, f.Strong(widget.Normal))+16, (l.buttons.W-widget.Gap)/2, l.buttons.W*0.6), widget.Gap)
	f.Button(primary, l.buttons)
	f.Button(other, second)
	if shape == pictureByAll {
		f.Pair(kit.Name(a.Printer), briefly(f, brief, l.name.W, f.Quiet(widget.Small)), l.name, f.Strong(widget.Large))
		return
	}
	f.Label(kit.Name(a.Printer), l.name, f.Strong(widget.Sized(l.name.H-8)))
	f.Clipped(l.detail.Inset(0, -4), func() { f.Paragraph(detail, &l.detail, 0, f.Quiet(widget.Sized(l.detailSize))) })
}

type cardLayout struct {
	picture, name, detail, buttons scene.Rect
	detailSize                     float64
}

func layCard(r scene.Rect, shape cardShape) cardLayout {
	if shape == pictureInRow {
		r = r.Inset(widget.Gap, widget.Gap)
		buttons := r.CutRight(134, 4).Centred(134, widget.Target)
		side := min(r.H, r.W-90)
		return cardLayout{picture: r.CutLeft(side, 8).Centred(side, side), name: r, buttons: buttons}
	}
	if shape == pictureByAll {
		r = r.Inset(widget.Gap, widget.Gap)
		side := min(r.H, r.W-200)
		picture, buttons := r.CutLeft(side, 10).Centred(side, side), r.CutBottom(widget.Target, 2)
		return cardLayout{picture: picture, buttons: buttons, name: r}
	}
	l, inset, buttons, name := cardLayout{detailSize: 14}, margin, 48.0, 30.0
	if r.H < 180 || r.W < 260 {
		l.detailSize, inset, buttons, name = 13, 12, widget.Target, 27
	}
	r = r.Inset(inset, inset)
	l.buttons = r.CutBottom(buttons, inset-4)
	switch shape {
	case pictureAbove:
		l.picture = r.CutTop(r.H-96, 12)
		l.name = r.CutTop(name, 2)
	case pictureBeside:
		l.picture = r.CutLeft(r.H, inset)
		l.name = r.CutTop(name, 2)
	case pictureByName:
		top := r.CutTop(r.H-64, 8)
		l.picture = top.CutLeft(min(top.H, top.W-96), 10)
		l.name = top.Centred(top.W, name)
	}
	l.detail = r
	return l
}
