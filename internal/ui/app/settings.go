package app

import (
	"mulligan/internal/locale"
	"mulligan/internal/settings"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// settingsScreen changes the preferences in place; the app saves them.
type settingsScreen struct{ app *App }

type toggle struct {
	name string
	on   *bool
}

func (s *settingsScreen) draw(f *widget.Frame) {
	prefs := f.Prefs
	scrolling(f, "settings", s.app.page(f, f.T("settings.name"), pageWidth), func(rest *scene.Rect) {
		languages := []string{""}
		for _, l := range locale.Languages {
			languages = append(languages, string(l))
		}
		heading(f, rest, "settings.language")
		widget.Choose(f, "language", rest.CutTop(widget.Target, widget.Gap), &prefs.Language, languages, func(tag string) string {
			if tag == "" {
				return f.T("settings.theme.system")
			}
			return f.LanguageName(locale.Language(tag))
		})
		heading(f, rest, "settings.theme")
		widget.Choose(f, "theme", rest.CutTop(widget.Target, widget.Gap), &prefs.Theme, settings.Themes, func(t settings.Theme) string {
			return f.T("settings.theme." + locale.ID(t))
		})
		drawToggles(f, rest, "settings.both",
			toggle{"clock", &prefs.ShowClock}, toggle{"left-handed", &prefs.LeftHanded},
			toggle{"sound", &prefs.Sound}, toggle{"motion", &prefs.ReducedMotion})
		drawToggles(f, rest, "sudoku.name",
			toggle{"highlight", &prefs.Highlight}, toggle{"check", &prefs.CheckWrong}, toggle{"digit-first", &prefs.DigitFirst})
		drawToggles(f, rest, "klondike.name",
			toggle{"verdict", &prefs.ShowVerdict}, toggle{"score", &prefs.ShowScore},
			toggle{"auto-play", &prefs.AutoPlay}, toggle{"four-colour", &prefs.FourColour})
	})
}

func drawToggles(f *widget.Frame, rest *scene.Rect, title locale.ID, toggles ...toggle) {
	heading(f, rest, title)
	panel := rest.CutTop(float64(len(toggles))*rowHeight, widget.Gap)
	f.Panel(panel)
	for i, t := range toggles {
		id := "settings." + locale.ID(t.name)
		f.Switch(string(id), f.T(id), f.T(id+".detail"), panel.Tile(i, 1, len(toggles), 0), t.on)
	}
}
