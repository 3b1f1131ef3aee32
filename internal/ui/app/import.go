package app

import (
	"context"
	"errors"

	"mulligan/internal/exchange"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/sudoku"
	sudokuview "mulligan/internal/games/sudoku/view"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/textfile"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// receive reads something pasted, dropped or opened. Until it has been read, the game in progress is untouched.
func (a *App) receive(file input.File) {
	a.closeSheet()
	switch {
	case errors.Is(file.Err, ErrNoClipboard):
		a.lackClipboard()
	case file.Err != nil:
		a.fail(&exchange.FileError{Name: file.Name, Err: file.Err})
	case file.Name == "" && len(file.Data) == 0:
		a.tell(widget.Problem(a.printer.T("import.empty")))
	default:
		await(a, func(ctx context.Context) (exchange.Arrival, error) {
			return exchange.Receive(ctx, file.Name, file.Data, store.AnyKind)
		}, func(arrival exchange.Arrival) {
			// Any stray number on the clipboard names a deal, which is no reason to leave a Sudoku.
			if file.Name == "" && len(arrival.Deals) > 0 && arrival.Deals[0].Numbered && a.showsSudoku() {
				a.tell(widget.Problem(a.printer.T("import.number")))
			} else {
				a.accept(arrival, file.Name, a.prefs.Draw)
			}
		})
	}
}

func (a *App) showsSudoku() bool {
	_, editing := a.top().(*editorScreen)
	return editing || a.top() == screen(a.game) && a.game.Header.Game == play.SudokuKind
}

func (a *App) followLink(link string) {
	a.begin(func(ctx context.Context) (play.Header, error) { return exchange.ParseLink(ctx, link) })
}

func (a *App) accept(arrival exchange.Arrival, name string, draw klondike.DrawCount) {
	switch {
	case arrival.Export != nil:
		await(a, func(ctx context.Context) (play.Game, error) { return a.library.Import(ctx, name, arrival.Export) }, a.openGame)
	case arrival.Link != nil:
		a.start(*arrival.Link)
	case len(arrival.Puzzles) == 1:
		a.startPuzzle(arrival.Puzzles[0])
	case len(arrival.Deals) == 1:
		a.start(exchange.DealHeader(arrival.Deals[0], draw))
	default:
		a.push(&pickScreen{a, arrival, textfile.Plain(name), draw})
	}
}

// startPuzzle sends a puzzle that is not fit to play to the editor, which says why.
func (a *App) startPuzzle(puzzle exchange.Puzzle) {
	givens := puzzle.Start.Givens()
	if _, err := play.Solve(givens); err != nil {
		a.push(&editorScreen{a, sudokuview.NewEditor(givens), puzzle.Title, "editor.mend"})
		return
	}
	a.begin(func(ctx context.Context) (play.Header, error) {
		return play.GivenPuzzle(ctx, puzzle.Start, puzzle.Title)
	})
}

// importScreen offers the ways to bring a game in.
type importScreen struct{ app *App }

func (s *importScreen) draw(f *widget.Frame) {
	a := s.app
	ways := []widget.Button{
		{ID: "import.type", Icon: art.IconKeyboard, Home: true, Press: func() {
			if a.draft == nil {
				a.draft = &editorScreen{a, sudokuview.NewEditor(sudoku.Grid{}), "", "import.type"}
			}
			a.push(a.draft)
		}},
		{ID: "import.paste", Icon: art.IconPaste, Press: a.platform.Paste},
	}
	if web, ok := a.platform.(WebPlatform); ok {
		ways = append(ways, widget.Button{ID: "import.file", Icon: art.IconImport, Press: web.PickFile})
	}
	scrolling(f, "import", a.page(f, f.T("import.name"), pageWidth), func(rest *scene.Rect) {
		for _, way := range ways {
			way.Label, way.Look = f.T(locale.ID(way.ID)), widget.Card
			f.Row(way, f.T(locale.ID(way.ID)+".detail"), rest.CutTop(72, widget.Gap))
		}
		rest.CutTop(widget.Gap, 0)
		heading(f, rest, "import.drop")
		f.Paragraph(f.T("import.forms"), rest, 0, f.Quiet(14))
	})
}

// editorScreen frames the Sudoku editor.
type editorScreen struct {
	app     *App
	editor  *sudokuview.Editor
	title   string // the puzzle's
	purpose locale.ID
}

func (s *editorScreen) draw(f *widget.Frame) {
	s.editor.Draw(f, s.app.page(f, f.T(s.purpose), f.Safe.W), func(givens sudoku.Grid) {
		if s.app.draft == s {
			s.app.draft = nil
		}
		s.app.startPuzzle(exchange.Puzzle{Start: sudoku.NewPosition(givens), Title: s.title})
	})
}
