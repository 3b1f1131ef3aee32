package app

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"slices"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/store"
	"mulligan/internal/task"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// homeScreen offers each game. It first reads only the last save of each, however many there
// are, and looks through the others only for a game whose last one is finished.
type homeScreen struct {
	app     *App
	loading *task.Task[homeGames]
	recent  *play.Catalogue
	current bool // recent is from after the last reload
}

func (h *homeScreen) reload() {
	h.loading.Cancel()
	h.loading, h.current = nil, false
}

type homeGames struct {
	play.Catalogue
	complete bool
	last     play.Kind // of the game that was opened last
}

func (h *homeScreen) update() {
	library := h.app.library
	found, done := h.loading.Result()
	switch {
	case h.loading == nil && !h.current:
		h.loading = task.Go(library.Wake, func(ctx context.Context) homeGames {
			latest, complete := library.Latest(ctx)
			found := homeGames{Catalogue: latest, complete: complete}
			id, _ := library.Store.Recent(store.AnyKind)
			if i := slices.IndexFunc(latest.Games, func(s play.Summary) bool { return s.ID == id }); i >= 0 {
				found.last = latest.Games[i].Game
			}
			return found
		})
	case done && !h.current:
		h.recent, h.loading, h.current = &found.Catalogue, nil, true
		h.app.lastPlayed = cmp.Or(h.app.lastPlayed, found.last)
		h.app.failToList(found.Catalogue, h.app.goHome)
		if !found.complete {
			h.loading = task.Go(library.Wake, func(ctx context.Context) homeGames { return homeGames{Catalogue: library.Catalogue(ctx)} })
		}
	case done:
		h.recent.Games, h.loading = append(h.recent.Games, found.Games...), nil
	}
}

// lastKit is the game that was played last, or else the first.
func (a *App) lastKit() *board.Kit { return a.kits.Of(cmp.Or(a.lastPlayed, a.kits[0].Kind)) }

// Loading reports whether the home screen is showing and still waits for the saves that it offers.
func (a *App) Loading() bool {
	home, ok := a.top().(*homeScreen)
	return ok && home.recent == nil
}

func (h *homeScreen) draw(f *widget.Frame) {
	a := h.app
	body := a.backdrop(f)
	f.Bind(a.helpButton(a.lastKit()).Press, input.Key("?"))
	width := min(body.W, 200+300*float64(len(a.kits)))
	content := func(rest *scene.Rect) {
		*rest = rest.Centred(width-2*margin, rest.H)
		rest.CutTop(min(margin, body.H/48), 0)
		h.drawTitle(f, rest.CutTop(64, scene.Clamp(body.H/28-12, 6, 32)))
		h.drawGames(f, rest, body.H)
		h.drawPlaces(f, rest, body.H)
		rest.CutTop(margin-widget.Gap, 0)
	}
	spare := max(0, body.H-f.Measure(body.W, content))
	f.Scroll("home", body, func(rest *scene.Rect) {
		rest.CutTop(spare*0.45, 0)
		content(rest)
	})
}

func (h *homeScreen) drawTitle(f *widget.Frame, r scene.Rect) {
	f.Paint(scene.Shape{Kind: scene.Logo, Rect: r.CutLeft(56, 14).Centred(56, 56)})
	next := locale.Languages[(slices.Index(locale.Languages, h.app.Language)+1)%len(locale.Languages)]
	language := widget.Button{
		ID: "language", Label: h.app.LanguageName(next), Icon: art.IconGlobe, Look: widget.Bare, Press: func() { h.app.prefs.change(settings.Language.To(string(next))) },
	}
	width := min(f.ButtonWidth(language)-12, r.W*0.45)
	top := r
	f.Button(language, top.CutRight(width, 0).Centred(width, widget.Target).Move(scene.Point{Y: -10}))
	f.Label("Mulligan", top.CutTop(42, 0), f.Strong(widget.Display))
	f.Label(h.app.T("home.motto"), r.CutBottom(24, 0), f.Quiet(widget.Normal))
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
func (a *App) progress(s play.Summary) string {
	if s.Result == nil && s.Finished {
		return a.T("games.restarted")
	}
	if s.Result != nil && !s.Standing.Won() {
		return a.T("ending.title.came-won")
	}
	if s.Result != nil {
		return a.F("games.won", locale.Args{"Time": locale.Clock(s.Result.Time)})
	}
	var clock string
	if a.prefs.On(settings.ShowClock) {
		clock = locale.Clock(s.Tally.Time)
	}
	return locale.Details(a.kits.Of(s.Game).Progress(a.Printer, s.Header, s.Sketch), clock)
}

func (h *homeScreen) drawPlaces(f *widget.Frame, rest *scene.Rect, window float64) {
	a := h.app
	places := []widget.Button{
		{ID: "daily", Label: a.T("daily.name"), Icon: art.IconCalendar, Press: func() { a.push(newDailyScreen(a)) }},
		{ID: "games", Label: a.T("games.name"), Icon: art.IconList, Press: func() { a.push(&gamesScreen{catalogue: catalogue{app: a}}) }},
		{ID: "stats", Label: a.T("stats.name"), Icon: art.IconStats, Press: func() { a.push(&statsScreen{catalogue: catalogue{app: a}, kit: a.lastKit()}) }},
		a.importButton(), a.settingsButton(), a.helpButton(a.lastKit()),
	}
	var own []widget.Button
	if a.pictureKit() != nil {
		own = append(own, widget.Button{ID: "consult", Label: a.T("consult.name"), Icon: art.IconCamera, Press: func() { a.push(&consultScreen{app: a}) }})
	}
	own = append(own, widget.Button{ID: "learn", Label: a.T("learn.name"), Icon: art.IconBook, Press: func() { a.push(&learnScreen{app: a, kit: a.lastKit()}) }})
	places = slices.Insert(places, 1, own...)
	columns, height := len(places), 68.0
	for rest.W < 74*(1+f.Larger)*float64(columns) && columns > 2 {
		columns = (columns + 1) / 2
	}
	if window < lowHome {
		height = 52
	}
	height = f.Grown(height, 1)
	for row := range slices.Chunk(places, columns) {
		area := rest.CutTop(height, widget.Gap)
		for i, place := range row {
			f.Tool(place, area.Tile(i, len(row), 1, widget.Gap))
		}
	}
}

func (a *App) importButton() widget.Button {
	return widget.Button{ID: "import", Label: a.T("import.name"), Icon: art.IconImport, Press: func() { a.push(&importScreen{a}) }}
}

func (a *App) settingsButton() widget.Button {
	return widget.Button{ID: "settings", Label: a.T("settings.name"), Icon: art.IconSettings, Press: func() { a.push(&settingsScreen{app: a}) }}
}

func (a *App) helpButton(kit *board.Kit) widget.Button {
	return widget.Button{ID: "help", Label: a.T("help.name"), Icon: art.IconQuestion, Press: func() { a.push(&helpScreen{app: a, kit: kit}) }}
}

// resume opens a saved game, to play or, if it is won, to review.
func (a *App) resume(id store.ID, review bool) {
	await(a, func(ctx context.Context) (play.Game, error) {
		game, err := a.library.Open(ctx, id)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		return game, err
	}, func(game play.Game) {
		if game == nil {
			a.top().(lister).reload()
			a.tell(widget.Status{Tone: widget.Advice, Icon: art.IconInfo, Text: a.T("games.gone")})
			return
		}
		a.openGame(game)
		if review {
			a.game.openReview()
		}
	})
}
