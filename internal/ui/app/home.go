package app

import (
	"context"
	"slices"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/store"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// homeScreen offers each game. It reads only the last save of each, however many there are.
type homeScreen struct {
	app     *App
	loading *play.Task[play.Catalogue]
	recent  *play.Catalogue
}

func (h *homeScreen) load() {
	library := h.app.library
	if h.loading == nil {
		h.loading = play.Go(library.Wake, func(ctx context.Context) play.Catalogue { return library.Latest(ctx) })
	}
	if recent, done := h.loading.Result(); done && h.recent == nil {
		h.recent = &recent
		h.app.fail(recent.Troubles...)
	}
}

// Loading reports whether the home screen is showing and still waits for the saves that it offers.
func (a *App) Loading() bool {
	home, ok := a.top().(*homeScreen)
	return ok && home.recent == nil
}

func (h *homeScreen) draw(f *widget.Frame) {
	h.load()
	a := h.app
	body := a.backdrop(f)
	f.Bind(a.helpButton(f, play.SudokuKind).Press, input.Key("?"))
	width := min(body.W, 900)
	content := func(rest *scene.Rect) {
		*rest = rest.Centred(width-2*margin, rest.H)
		rest.CutTop(margin, 0)
		h.drawTitle(f, rest.CutTop(64, scene.Clamp(body.H/28-6, 10, 32)))
		h.drawGames(f, rest, body.H)
		h.drawPlaces(f, rest)
		rest.CutTop(margin, 0)
	}
	spare := max(0, body.H-f.Measure(body.W, content))
	f.Scroll("home", body, func(rest *scene.Rect) {
		rest.CutTop(spare*0.45, 0)
		content(rest)
	})
}

func (h *homeScreen) drawTitle(f *widget.Frame, r scene.Rect) {
	f.Paint(scene.Shape{Kind: scene.Logo, Rect: r.CutLeft(56, 14).Centred(56, 56)})
	next := locale.Languages[(slices.Index(locale.Languages, f.Language)+1)%len(locale.Languages)]
	language := widget.Button{
		ID: "language", Label: f.LanguageName(next), Icon: art.IconGlobe, Look: widget.Bare, Press: func() { f.Prefs.Language = string(next) },
	}
	width := f.ButtonWidth(language) - 12
	top := r
	f.Button(language, top.CutRight(width, 0).Centred(width, widget.Target).Move(scene.Point{Y: -10}))
	f.Label("Mulligan", top.CutTop(42, 0), f.Strong(28))
	f.Label(f.T("home.motto"), r.CutBottom(24, 0), f.Quiet(15))
}

func (h *homeScreen) drawGames(f *widget.Frame, rest *scene.Rect, window float64) {
	if rest.W < 600 {
		for _, kind := range play.Kinds {
			h.drawGame(f, kind, rest.CutTop(208, 12), false)
		}
		return
	}
	height := scene.Clamp(window-250, 208, 420)
	row := rest.CutTop(height, margin)
	for i, kind := range play.Kinds {
		h.drawGame(f, kind, row.Tile(i, len(play.Kinds), 1, margin), height >= 320)
	}
}

// drawGame draws a game's card, with its picture above its name or, if not upright, beside it.
func (h *homeScreen) drawGame(f *widget.Frame, kind play.Kind, r scene.Rect, upright bool) {
	a, kit, id := h.app, kits[kind], string(kind)
	summary, detail := kit.sample(), f.T("home."+locale.ID(kind))
	primary := widget.Button{ID: id + ".play", Label: f.T("home.play"), Icon: art.IconPlay, Look: widget.Primary, Press: func() { a.newGame(kind) }}
	other := widget.Button{ID: id + ".new", Label: f.T("home.level"), Press: func() { a.offerNewGame(kind) }}
	if last, ok := h.unfinished(kind); ok {
		last.Number = nil // the picture says more about the deal than nine digits do
		summary, detail = last, f.Variant(last.Header)+"\n"+progress(f, last)
		primary.Label, primary.Press = f.T("home.continue"), func() { a.resume(last.ID, false) }
		other.Label, other.Icon = f.T("game.new"), art.IconPlus
	}
	primary.Home = kind == play.Kinds[0]

	f.Shadow(r, widget.Radius, 10, 0.07)
	f.Panel(r)
	r = r.Inset(margin, margin)
	buttons := r.CutBottom(48, 12)
	var picture scene.Rect
	if upright {
		picture = r.CutTop(r.H-84, 12)
	} else {
		picture = r.CutLeft(r.H, margin)
	}
	if h.recent != nil {
		kit.thumbnail(f, picture, summary)
		f.Button(primary, buttons.Tile(0, 2, 1, widget.Gap))
		f.Button(other, buttons.Tile(1, 2, 1, widget.Gap))
		f.Label(f.Game(kind), r.CutTop(30, 2), f.Strong(22))
		f.Clipped(r.Inset(0, -4), func() { f.Paragraph(detail, &r, 0, f.Quiet(14)) })
	}
}

func (h *homeScreen) unfinished(kind play.Kind) (play.Summary, bool) {
	if h.recent != nil {
		for _, summary := range h.recent.Games {
			if summary.Game == kind && !summary.Finished {
				return summary, true
			}
		}
	}
	return play.Summary{}, false
}

// progress says how far a game has come, and in what time.
func progress(f *widget.Frame, s play.Summary) string {
	if s.FirstWin != nil && s.Finished {
		return f.F("games.won", locale.Args{"Time": locale.Clock(s.FirstWin.Time)})
	}
	var clock string
	if f.Prefs.ShowClock {
		clock = locale.Clock(s.Tally.Time)
	}
	return locale.Details(kits[s.Game].progress(f.Printer, s), clock)
}

func (h *homeScreen) drawPlaces(f *widget.Frame, rest *scene.Rect) {
	a := h.app
	places := []widget.Button{
		{ID: "daily", Label: f.T("daily.name"), Icon: art.IconCalendar, Press: func() { a.push(newDailyScreen(a)) }},
		{ID: "games", Label: f.T("games.name"), Icon: art.IconList, Press: func() { a.push(&gamesScreen{catalogue: catalogue{app: a}}) }},
		{ID: "stats", Label: f.T("stats.name"), Icon: art.IconStats, Press: func() { a.push(&statsScreen{catalogue: catalogue{app: a}, kind: play.SudokuKind}) }},
		a.importButton(f), a.settingsButton(f), a.helpButton(f, play.SudokuKind),
	}
	columns, rows := len(places), 1
	if rest.W < 600 {
		columns, rows = 3, 2
	}
	area := rest.CutTop(float64(rows)*(68+widget.Gap)-widget.Gap, 0)
	for i, place := range places {
		f.Tool(place, area.Tile(i, columns, rows, widget.Gap))
	}
}

func (a *App) importButton(f *widget.Frame) widget.Button {
	return widget.Button{ID: "import", Label: f.T("import.name"), Icon: art.IconImport, Press: func() { a.push(&importScreen{a}) }}
}

func (a *App) settingsButton(f *widget.Frame) widget.Button {
	return widget.Button{ID: "settings", Label: f.T("settings.name"), Icon: art.IconSettings, Press: func() { a.push(&settingsScreen{a}) }}
}

func (a *App) helpButton(f *widget.Frame, kind play.Kind) widget.Button {
	return widget.Button{ID: "help", Label: f.T("help.name"), Icon: art.IconQuestion, Press: func() { a.push(&helpScreen{app: a, kind: kind}) }}
}

// resume opens a saved game, to play or, if it is won, to review.
func (a *App) resume(id store.ID, review bool) {
	await(a, func(ctx context.Context) (play.Game, error) { return a.library.Open(ctx, id) }, func(game play.Game) {
		if a.openGame(game); review && game.Core().Won() {
			a.game.startReview()
		}
	})
}
