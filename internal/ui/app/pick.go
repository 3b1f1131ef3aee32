package app

import (
	"cmp"
	"strconv"

	"mulligan/internal/exchange"
	"mulligan/internal/games/klondike"
	sudokuview "mulligan/internal/games/sudoku/view"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// pickScreen lists the puzzles or deals of a file that has several.
type pickScreen struct {
	app       *App
	arrival   exchange.Arrival
	name      string
	drawCount klondike.DrawCount
}

func (s *pickScreen) draw(f *widget.Frame) {
	count := len(s.arrival.Puzzles) + len(s.arrival.Deals)
	body := s.app.page(f, cmp.Or(s.name, f.T("error.pasted")), pageWidth)
	f.Label(f.F("import.pick", locale.Args{"Games": count}), body.CutTop(24, 4).Inset(margin, 0), f.Quiet(14))
	scrolling(f, "pick", body, func(rest *scene.Rect) {
		f.Rows(rest, count, listRow, func(i int, row scene.Rect) {
			b := widget.Button{ID: "pick." + strconv.Itoa(i), Home: i == 0}
			if len(s.arrival.Puzzles) > 0 {
				s.drawPuzzle(f, b, i, row)
			} else {
				s.drawDeal(f, b, i, row)
			}
		})
	})
}

func (s *pickScreen) drawPuzzle(f *widget.Frame, b widget.Button, index int, row scene.Rect) {
	puzzle := s.arrival.Puzzles[index]
	givens := puzzle.Start.Givens()
	b.Press = func() { s.app.startPuzzle(puzzle) }
	listItem(f, b, row, 0, func(r scene.Rect) { sudokuview.Thumbnail(f, r, givens, puzzle.Start.Grid()) }, [3]string{
		locale.Details(f.F("import.puzzle", locale.Args{"Number": index + 1}), puzzle.Title),
		f.F("import.givens", locale.Args{"Count": givens.Filled().Len()}),
		f.F("import.line", locale.Args{"Line": puzzle.Line}),
	})
}

func (s *pickScreen) drawDeal(f *widget.Frame, b widget.Button, index int, row scene.Rect) {
	entry := s.arrival.Deals[index]
	header := exchange.DealHeader(entry, s.drawCount)
	b.Press = func() { s.app.start(header) }
	listItem(f, b, row, 0, func(r scene.Rect) { kits[play.KlondikeKind].thumbnail(f, r, dealSummary(entry.Deal)) }, [3]string{
		f.F("import.deal", locale.Args{"Number": index + 1}), f.Variant(header), f.F("import.line", locale.Args{"Line": entry.Line}),
	})
}
