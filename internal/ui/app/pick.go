package app

import (
	"cmp"
	"strconv"

	"mulligan/internal/exchange"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// pickScreen lists the puzzles or deals of a file that has several.
type pickScreen struct {
	app    *App
	starts exchange.Starts
	name   string
}

func (s *pickScreen) draw(f *widget.Frame) {
	a := s.app
	body := a.page(f, cmp.Or(s.name, a.T("error.pasted")), widthFor(f))
	f.Label(a.F("import.pick", locale.Args{"Games": len(s.starts)}), body.CutTop(f.Grown(24, 1), 4).Inset(margin, 0), f.Quiet(widget.Small))
	f.Column("pick", body, func(rest *scene.Rect) {
		list(f, rest, len(s.starts), func(i int, row scene.Rect) { s.drawStart(f, i, row) })
	})
}

func (s *pickScreen) drawStart(f *widget.Frame, index int, row scene.Rect) {
	a, entry := s.app, s.starts[index]
	kit := a.kits.Of(entry.Header.Game)
	b := widget.Button{ID: "pick." + strconv.Itoa(index), DefaultFocus: index == 0, Press: func() { a.startBrought(entry.Header) }}
	listItem(f, b, row, 0, func(r scene.Rect) { kit.Thumbnail(f, r, a.prefs.Values, entry.Header, "") }, [3]string{
		locale.Details(a.F("import.item."+locale.ID(kit.Kind), locale.Args{"Number": index + 1}), entry.Header.Title),
		locale.Details(play.Credit(a.Printer, entry.Header), kit.Detail(a.Printer, entry.Header)),
		a.F("import.line", locale.Args{"Line": entry.Line}),
	})
}
