package app

import (
	"context"
	"math/rand/v2"
	"sync"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/dealer"
	klondikeview "mulligan/internal/games/klondike/view"
	"mulligan/internal/games/sudoku"
	sudokuview "mulligan/internal/games/sudoku/view"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// gameKit is all that the screens need to know about one game.
type gameKit struct {
	icon      art.Icon
	view      func(play.Game, board.Host) board.View
	thumbnail func(*widget.Frame, scene.Rect, play.Summary)
	sample    func() play.Summary                        // for the home screen, before there is a game to show
	progress  func(*locale.Printer, play.Summary) string // how far it has come
	result    func(*widget.Frame, play.Game) string      // what the end screen says beside the time
	roomy     bool                                       // the toolbar also has Restart and New game

	levels  []string
	level   func(*settings.Settings) *string // the level of the next game
	options func(*widget.Frame, *scene.Rect) // any choices besides the level
	fresh   func(context.Context, settings.Settings, uint64) (play.Header, error)
	keys    []locale.ID // its lines in the list of keys
}

var kits = map[play.Kind]gameKit{
	play.SudokuKind: {
		icon: art.IconGrid,
		view: func(g play.Game, host board.Host) board.View { return sudokuview.New(g.(*play.Sudoku), host) },
		thumbnail: func(f *widget.Frame, r scene.Rect, s play.Summary) {
			givens, _ := sudoku.ParseGrid(s.Start) // what cannot be read shows as an empty board
			entries, _ := sudoku.ParseGrid(s.Sketch.Grid)
			sudokuview.Thumbnail(f, r, givens, entries)
		},
		sample: sampleSudoku,
		progress: func(p *locale.Printer, s play.Summary) string {
			grid, _ := sudoku.ParseGrid(s.Sketch.Grid)
			return p.F("sudoku.left", locale.Args{"Count": int(sudoku.Cells) - grid.Filled().Len()})
		},
		result: func(*widget.Frame, play.Game) string { return "" },
		levels: names(sudoku.Beginner, sudoku.Easy, sudoku.Medium, sudoku.Hard, sudoku.Expert),
		level:  func(s *settings.Settings) *string { return &s.LevelName },
		fresh: func(ctx context.Context, s settings.Settings, seed uint64) (play.Header, error) {
			return play.GeneratePuzzle(ctx, s.Level(), seed)
		},
		keys: []locale.ID{"keys.cursor", "keys.digit", "keys.erase", "keys.notes", "keys.fill"},
	},
	play.KlondikeKind: {
		icon:      art.IconSpade,
		view:      func(g play.Game, host board.Host) board.View { return klondikeview.New(g.(*play.Klondike), host) },
		thumbnail: func(f *widget.Frame, r scene.Rect, s play.Summary) { klondikeview.Thumbnail(f, r, s.Sketch) },
		sample:    func() play.Summary { return dealSummary(klondike.DealNumber(7).Deal()) },
		progress: func(p *locale.Printer, s play.Summary) string {
			table := klondike.Position{}
			copy(table.Foundations[:], s.Sketch.Foundations)
			return p.F("klondike.home", locale.Args{"Home": table.Founded()})
		},
		result: func(f *widget.Frame, g play.Game) string {
			return f.F("ending.score", locale.Args{"Score": g.(*play.Klondike).Position().Score})
		},
		roomy:   true,
		levels:  names(dealer.Easy, dealer.Medium, dealer.Hard, dealer.Any),
		level:   func(s *settings.Settings) *string { return &s.DifficultyName },
		options: chooseDraw,
		fresh: func(ctx context.Context, s settings.Settings, seed uint64) (play.Header, error) {
			return play.ChooseDeal(ctx, s.Draw, s.Difficulty(), seed)
		},
		keys: []locale.ID{"keys.ring", "keys.pick", "keys.draw", "keys.column", "keys.waste", "keys.foundation", "keys.finish"},
	},
}

func names[T interface{ String() string }](values ...T) []string {
	all := make([]string, len(values))
	for i, value := range values {
		all[i] = value.String()
	}
	return all
}

func chooseDraw(f *widget.Frame, rest *scene.Rect) {
	draws := []klondike.DrawCount{klondike.DrawOne, klondike.DrawThree}
	widget.Choose(f, "draw", rest.CutTop(widget.Target, widget.Gap), &f.Prefs.Draw, draws, func(d klondike.DrawCount) string { return f.Grade("", d) })
}

func dealSummary(deal klondike.Deal) play.Summary {
	position := klondike.NewPosition(deal, klondike.DrawOne)
	return play.Summary{Sketch: play.SketchTable(&position)}
}

var sampleSudoku = sync.OnceValue(func() play.Summary {
	header, _ := play.GeneratePuzzle(context.Background(), sudoku.Easy, 1) // only cancelling makes it fail
	return play.Summary{Header: header}
})

// newGame starts a game of a kind at the level last chosen.
func (a *App) newGame(kind play.Kind) {
	prefs, seed := a.prefs.Settings, rand.Uint64()
	a.begin(func(ctx context.Context) (play.Header, error) { return kits[kind].fresh(ctx, prefs, seed) })
}

// offerNewGame asks for the level, and starts the game at a touch of one.
func (a *App) offerNewGame(kind play.Kind) {
	kit := kits[kind]
	a.openSheet(sheet{width: 400, draw: func(f *widget.Frame, rest *scene.Rect) {
		title := rest.CutTop(widget.Target, widget.Gap/2)
		f.IconButton(widget.Button{
			ID: "close", Label: f.T("app.close"), Icon: art.IconClose, Look: widget.Bare, Press: a.closeSheet,
		}, title.CutRight(widget.Target, 0))
		f.Label(f.T("new."+locale.ID(kind)), title.Inset(14, 0), f.Strong(19))
		if kit.options != nil {
			kit.options(f, rest)
		}
		for _, level := range kit.levels {
			b := widget.Button{ID: "level." + level, Label: f.Grade(level, 0), Look: widget.Bare, Press: func() {
				*kit.level(f.Prefs) = level
				a.newGame(kind)
			}}
			if *kit.level(f.Prefs) == level {
				b.Look, b.Home = widget.Chosen, true
			}
			f.Row(b, f.T("new."+locale.ID(kind)+"."+locale.ID(level)), rest.CutTop(rowHeight, 2))
		}
	}})
}
