package view

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/format"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/gridview"
	"mulligan/internal/games/sudoku/learnview"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Sudoku's settings.
var (
	AutoNotes    = settings.Switch{Key: "autoNotes", Name: "auto-notes"}
	Highlight    = settings.Switch{Key: "highlight", Name: "highlight", Default: true}
	CheckWrong   = settings.Switch{Key: "checkWrong", Name: "check"}
	DigitFirst   = settings.Switch{Key: "digitFirst", Name: "digit-first"}
	CentreNotes  = settings.Switch{Key: "centreNotes", Name: "centre-notes"}
	ShowRuledOut = settings.Switch{Key: "showRuledOut", Name: "ruled-out"}
)

// Kit is Sudoku for the screens.
var Kit = &board.Kit{
	Definition: game.Definition,
	Icon:       art.IconGrid,
	Toolbar:    board.ShortToolbar,
	NewView:    func(g play.Game, host board.Host) board.View { return New(g.(*game.Game), host) },
	Thumbnail: func(f *widget.Frame, area scene.Rect, _ settings.Values, h play.Header, sketch string) {
		givens, digits := game.ReadSketch(h, sketch)
		gridview.Thumbnail(f, area, game.LayoutOf(h), givens, digits)
	},
	Sample: play.Header{Game: game.Kind, Start: "...92....9.5.4.28..4.5.6.3.8....5..2..1...4..5..8....9.5.4.8.9..76.5.8.4....13..."},
	Detail: func(p *locale.Printer, h play.Header) string {
		givens, _ := game.ReadSketch(h, "")
		if cages := game.LayoutOf(h).Cages(); len(cages) > 0 {
			return p.F("import.cages", locale.Args{"Cages": len(cages)})
		}
		return p.F("import.givens", locale.Args{"Count": givens.Filled().Len()})
	},
	Transcript: func(g play.Game) string {
		if position := g.(*game.Game).Position(); position.Layout() == sudoku.Classic {
			return format.PencilGrid(*position) + "\n"
		}
		return ""
	},
	NewReview:   learnview.NewReview,
	Teacher:     learnview.Teacher,
	NewEditor:   func(host board.Host, unfit *play.Header) board.Page { return NewEditor(host, unfit) },
	FromPicture: fromPicture,
	Settings:    []settings.Setting{AutoNotes, Highlight, CheckWrong, DigitFirst, CentreNotes, ShowRuledOut},
	Keys: []locale.ID{
		"keys.cursor", "keys.digit", "keys.erase", "keys.notes", "keys.fill", "keys.lone", "keys.sudoku.finish", "keys.select", "keys.modes",
		"keys.corner", "keys.note", "keys.colour", "keys.guess", "keys.roll-back", "keys.keep", "keys.lesson",
	},
}
