package app

import (
	"context"
	"maps"
	"slices"
	"strings"

	"mulligan/internal/fields"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// offeredDaily is a button of the Daily screen.
type offeredDaily struct {
	play.Choice
	id    string
	names []string // what tells it from the game's other dailies
}

// offeredDailies has one for each level, and for each value of an option that is not advanced.
// Of dailies that differ in advanced options alone, it takes the one closest to the player's choice.
func (a *App) offeredDailies(kit *board.Kit) []offeredDaily {
	main, chosen := kit.Dailies[0], kit.Chosen(a.prefs.Values).Options
	var offered []offeredDaily
	for _, daily := range kit.Dailies {
		o := offeredDaily{id: "daily." + string(kit.Kind)}
		if slices.ContainsFunc(kit.Dailies, func(other play.Choice) bool { return other.Level != daily.Level }) {
			o.names = []string{a.T("level." + locale.ID(daily.Level))}
		}
		if daily.Level != main.Level {
			o.id += "." + daily.Level
		}
		wanted := maps.Clone(chosen)
		for _, option := range kit.Options {
			value := func(c play.Choice) string { return kit.OptionsIn(c.Options)[option.Name] }
			if option.Advanced || !slices.ContainsFunc(kit.Dailies, func(other play.Choice) bool { return value(other) != value(daily) }) {
				continue
			}
			wanted[option.Name], o.names = value(daily), append(o.names, option.Label(a.Printer, value(daily)))
			if value(daily) != value(main) {
				o.id += "." + value(daily)
			}
		}
		o.Choice = play.Choice{Level: daily.Level, Options: kit.DailyFor(wanted).Options}
		if !slices.ContainsFunc(offered, func(other offeredDaily) bool { return other.id == o.id }) {
			offered = append(offered, o)
		}
	}
	slices.SortStableFunc(offered, func(x, y offeredDaily) int {
		return slices.Index(kit.Level.Values, x.Level) - slices.Index(kit.Level.Values, y.Level)
	})
	return offered
}

// attempts are the saves of one daily on the day picked, however they are scored.
func (s *dailyScreen) attempts(kit *board.Kit, daily play.Choice) []play.Summary {
	sameRules := func(other fields.Map) bool {
		a, b := kit.OptionsIn(daily.Options), kit.OptionsIn(other)
		return !slices.ContainsFunc(kit.Options, func(o play.Option) bool { return !o.PointsOnly && a[o.Name] != b[o.Name] })
	}
	return slices.DeleteFunc(slices.Clone(s.played[play.DateOf(s.day)]), func(g play.Summary) bool {
		return g.Game != kit.Kind || g.Level != daily.Level || !sameRules(g.Fields)
	})
}

func isHalfPlayed(g play.Summary) bool { return g.Standing == play.Played && g.Playable }
func isOwnWin(g play.Summary) bool     { return g.Standing.Own() }

// drawGame draws a game's name, and a button for each of its dailies beside it or, where those need the width, under it.
func (s *dailyScreen) drawGame(f *widget.Frame, kit *board.Kit, rest *scene.Rect, height float64) {
	const leastButton = 76
	name := scene.Clamp(rest.W*0.28, 90, 190)
	if height = f.Grown(height, 2); rest.W-name < leastButton*float64(len(s.app.offeredDailies(kit))) || f.Larger > 0 {
		s.drawName(f, kit, rest.CutTop(f.Grown(40, 2), 0))
		s.drawDailies(f, kit, rest.CutTop(height, 6))
		return
	}
	r := rest.CutTop(height, 6)
	s.drawName(f, kit, r.CutLeft(name, 4))
	s.drawDailies(f, kit, r)
}

// drawGameCard is drawGame with room for a picture.
func (s *dailyScreen) drawGameCard(f *widget.Frame, kit *board.Kit, r scene.Rect) {
	f.Panel(r)
	r = r.Inset(12, 12)
	kit.Thumbnail(f, r.CutLeft(r.H, margin), s.app.prefs.Values, kit.Sample, "")
	s.drawDailies(f, kit, r.CutBottom(60, 0))
	s.drawName(f, kit, r)
}

func (s *dailyScreen) drawName(f *widget.Frame, kit *board.Kit, r scene.Rect) {
	a, streak := s.app, ""
	if days := s.done[kit.Kind].Streak(f.Now); days > 0 {
		streak = a.F("daily.streak", locale.Args{"Count": days})
	}
	if r.W >= 140 && r.H > 40 {
		f.Icon(kit.Icon, r.CutLeft(22, 10), 22, f.Theme.Accent)
	}
	f.Pair(kit.Name(a.Printer), streak, r, f.Strong(widget.Large))
}

func (s *dailyScreen) drawDailies(f *widget.Frame, kit *board.Kit, r scene.Rect) {
	offered := s.app.offeredDailies(kit)
	for i, daily := range offered {
		s.drawDaily(f, kit, daily, r.Tile(i, len(offered), 1, 6))
	}
}

func (s *dailyScreen) drawDaily(f *widget.Frame, kit *board.Kit, daily offeredDaily, r scene.Rect) {
	a, date, attempts := s.app, play.DateOf(s.day), s.attempts(kit, daily.Choice)
	open := func() {
		a.open(func(ctx context.Context) (play.Game, error) {
			return a.library.OpenDaily(ctx, kit.Definition, daily.Choice, date)
		})
	}
	look, icon, state, progress := widget.Primary, art.NoIcon, a.T("home.play"), ""
	switch half := slices.IndexFunc(attempts, isHalfPlayed); {
	case slices.ContainsFunc(attempts, isOwnWin):
		look, icon, state = widget.Card, art.IconCheck, a.T("daily.done")
	case half >= 0:
		look, icon, state = widget.Chosen, art.IconPause, a.T("home.continue")
		progress = kit.Progress(a.Printer, attempts[half].Header, attempts[half].Sketch)
		open = func() { a.resume(attempts[half].ID, false) }
	}
	name := strings.Join(daily.names, " ")
	ink := f.Pad(widget.Button{
		ID: daily.id, Label: locale.Details(kit.Name(a.Printer), name, state, progress), Look: look,
		DefaultFocus: daily.id == "daily."+string(a.kits[0].Kind), Press: open,
	}, r)
	r = r.Inset(6, 0)
	if icon != art.NoIcon && r.W >= 110 {
		f.Icon(icon, r.CutLeft(24, 0), 18, ink)
	}
	if name == "" {
		name, state = state, progress
	} else if fuller := locale.Details(state, progress); f.Width(fuller, f.Quiet(widget.Small)) <= r.W {
		state = fuller
	}
	f.Pair(name, state, r, f.Strong(widget.Normal).In(ink).At(widget.Middle))
}
