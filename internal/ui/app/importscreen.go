package app

import (
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// importScreen offers the ways to bring a game in.
type importScreen struct{ app *App }

func (s *importScreen) draw(f *widget.Frame) {
	a := s.app
	var ways []widget.Button
	for _, kit := range a.kits {
		if kit.NewEditor != nil {
			ways = append(ways, widget.Button{ID: "import.type." + string(kit.Kind), Icon: art.IconKeyboard, Press: func() { a.push(a.draft(kit)) }})
		}
	}
	ways = append(ways, widget.Button{ID: "import.paste", Icon: art.IconPaste, Press: a.platform.Paste})
	if web, ok := a.platform.(WebPlatform); ok {
		ways = append(ways, widget.Button{ID: "import.file", Icon: art.IconImport, Press: web.PickFile})
	}
	ways[0].DefaultFocus = true
	f.Column("import", a.page(f, a.T("import.name"), widthFor(f)), func(rest *scene.Rect) {
		wide := rest.W >= pageWidth
		for _, way := range ways {
			way.Label, way.Look = a.T(locale.ID(way.ID)), widget.Card
			f.Item(way, a.T(locale.ID(way.ID)+".detail"), rest, widget.Gap)
		}
		f.Heading(a.T("import.drop"), rest)
		if wide {
			s.drawFormCards(f, rest)
		} else {
			for _, kit := range a.kits {
				f.Paragraph(s.forms(kit), rest, widget.Gap, f.Quiet(widget.Small))
			}
		}
		f.Paragraph(a.T("import.forms"), rest, 0, f.Quiet(widget.Small))
	})
}

func (s *importScreen) forms(kit *board.Kit) string {
	return s.app.T("import.forms." + locale.ID(kit.Kind))
}

// drawFormCards shows each game above the forms that it reads.
func (s *importScreen) drawFormCards(f *widget.Frame, rest *scene.Rect) {
	const picture = 190
	a, text := s.app, 0.0
	for _, kit := range a.kits {
		text = max(text, f.Height(s.forms(kit), rest.Tile(0, len(a.kits), 1, widget.Gap).W-2*margin, f.Quiet(widget.Small)))
	}
	row := rest.CutTop(picture+text+3*margin, margin)
	for i, kit := range a.kits {
		card := row.Tile(i, len(a.kits), 1, widget.Gap)
		f.Panel(card)
		card = card.Inset(margin, margin)
		kit.Thumbnail(f, card.CutTop(picture, margin), a.prefs.Values, kit.Sample, "")
		f.Paragraph(s.forms(kit), &card, 0, f.Quiet(widget.Small))
	}
}
