package app

import (
	"slices"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// settingsScreen lists the shared settings, and then each game's.
type settingsScreen struct {
	app       *App
	restoring bool // Restore has been pressed
}

func (s *settingsScreen) draw(f *widget.Frame) {
	a := s.app
	f.Column("settings", a.page(f, a.T("settings.name"), widthFor(f)), func(rest *scene.Rect) {
		groups := a.settingGroups()
		drawGroups := func(rest *scene.Rect, groups []settingGroup) {
			for _, group := range groups {
				s.drawGroup(f, rest, group.title, group.settings)
			}
		}
		inColumns(rest, func(rest *scene.Rect) {
			s.drawShared(f, rest)
			drawGroups(rest, groups[:1])
		}, func(rest *scene.Rect) {
			drawGroups(rest, groups[1:])
			s.drawBackup(f, rest)
		})
	})
}

func (s *settingsScreen) drawShared(f *widget.Frame, rest *scene.Rect) {
	a := s.app
	f.Heading(a.T("settings.text-size"), rest)
	a.choose(f, "text-size", rest, settings.TextSize, func(percent string) string {
		if percent == "" {
			return a.T("settings.theme.system")
		}
		return percent + "%"
	})
	f.Heading(a.T("settings.language"), rest)
	a.choose(f, "language", rest, settings.Language, func(tag string) string {
		if tag == "" {
			return a.T("settings.theme.system")
		}
		return a.LanguageName(locale.Language(tag))
	})
	f.Heading(a.T("settings.theme"), rest)
	s.drawChoice(f, rest, settings.Themes)
	s.drawGroup(f, rest, a.T("settings.shared"), []settings.Setting{settings.ShowClock, settings.LeftHanded, settings.Sound, settings.ReducedMotion})
}

type settingGroup struct {
	games    int // how many have these settings
	title    string
	settings []settings.Setting
}

// settingGroups lists each setting of the games once, under the names of all the games that have it.
func (a *App) settingGroups() []settingGroup {
	var groups []settingGroup
	for _, kit := range a.kits {
		for _, setting := range kit.Settings {
			owners := slices.DeleteFunc(slices.Clone(a.kits), func(k *board.Kit) bool {
				return !slices.ContainsFunc(k.Settings, func(other settings.Setting) bool { return other.FileKey() == setting.FileKey() })
			})
			if owners[0] != kit {
				continue
			}
			var names []string
			for _, owner := range owners {
				names = append(names, owner.Name(a.Printer))
			}
			title := a.List(names)
			if len(owners) > 2 {
				title = a.T("settings.cards")
			}
			i := slices.IndexFunc(groups, func(g settingGroup) bool { return g.title == title })
			if i < 0 {
				i, groups = len(groups), append(groups, settingGroup{title: title, games: len(owners)})
			}
			groups[i].settings = append(groups[i].settings, setting)
		}
	}
	// After the first game's own, what most games share comes first.
	slices.SortStableFunc(groups[min(1, len(groups)):], func(a, b settingGroup) int { return b.games - a.games })
	return groups
}

const pictureHeight = 56

func (s *settingsScreen) drawGroup(f *widget.Frame, rest *scene.Rect, title string, group []settings.Setting) {
	content := func(rest *scene.Rect) {
		for _, setting := range group {
			s.drawSetting(f, rest, setting)
		}
	}
	f.Heading(title, rest)
	panel := rest.CutTop(f.Measure(rest.W, content), widget.Gap)
	f.Panel(panel)
	content(&panel)
}

func (s *settingsScreen) drawSetting(f *widget.Frame, rest *scene.Rect, setting settings.Setting) {
	a := s.app
	named := func(name string, draw func(*scene.Rect)) {
		inset(rest, 14, func(r *scene.Rect) {
			r.CutTop(widget.Gap, 0)
			f.Paragraph(a.T("settings."+locale.ID(name)), r, 6, f.Body(widget.Normal))
			draw(r)
			r.CutTop(2, 0)
		})
	}
	switch setting := setting.(type) {
	case settings.Switch:
		id := "settings." + locale.ID(setting.Name)
		f.Switch(string(id), a.T(id), a.T(id+".detail"), rest, a.prefs.On(setting), func(on bool) { a.prefs.change(setting.To(on)) })
	case settings.Choice:
		named(setting.Name, func(r *scene.Rect) { s.drawChoice(f, r, setting) })
	case board.Pictured:
		named(setting.Name, func(r *scene.Rect) {
			s.drawPictures(f, r.CutTop(f.Grown(pictureHeight+widget.Target, 1), widget.Gap), setting)
		})
	}
}

func (s *settingsScreen) drawChoice(f *widget.Frame, rest *scene.Rect, choice settings.Choice) {
	s.app.choose(f, choice.Name, rest, choice, func(value string) string { return s.app.T(locale.ID("settings." + choice.Name + "." + value)) })
}

func (s *settingsScreen) drawPictures(f *widget.Frame, r scene.Rect, choice board.Pictured) {
	a := s.app
	for i, value := range choice.Values {
		id := choice.Name + "." + value
		b := widget.Button{ID: id, Label: a.T("settings." + locale.ID(id)), Toggle: true, Press: func() { a.prefs.change(choice.To(value)) }}
		if a.prefs.Of(choice.Choice) == value {
			b.Look = widget.Chosen
		}
		tile := r.Tile(i, len(choice.Values), 1, widget.Gap)
		ink := f.Pad(b, tile)
		tile = tile.Inset(widget.Gap, 10)
		choice.Draw(f, tile.CutTop(pictureHeight, 4), a.prefs.With(choice.To(value)))
		f.Label(b.Label, tile, f.Strong(widget.Normal).In(ink).At(widget.Middle))
	}
}

// choose cuts the values of a setting off rest.
func (a *App) choose(f *widget.Frame, id string, rest *scene.Rect, choice settings.Choice, name func(string) string) {
	widget.Choose(f, id, rest, a.prefs.Of(choice), choice.Values, name, func(value string) { a.prefs.change(choice.To(value)) })
}

// chooseGame cuts a tab for each game off a page's body.
func (a *App) chooseGame(f *widget.Frame, body *scene.Rect, chosen **board.Kit) {
	inset(body, margin, func(r *scene.Rect) {
		widget.Choose(f, "kind", r, (*chosen).Kind, a.kinds(), a.gameName, func(kind play.Kind) { *chosen = a.kits.Of(kind) })
	})
}

func (a *App) kinds() (all []play.Kind) {
	for _, kit := range a.kits {
		all = append(all, kit.Kind)
	}
	return all
}

func (a *App) gameName(kind play.Kind) string { return a.kits.Of(kind).Name(a.Printer) }
