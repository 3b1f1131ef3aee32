package app

import (
	"cmp"
	"slices"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

func advancedOptions(kit *board.Kit) []play.Option {
	return slices.DeleteFunc(slices.Clone(kit.Options), func(option play.Option) bool { return !option.Advanced })
}

// drawRulesRow sums up the options that the new-game sheet leaves out, and leads to them.
func (a *App) drawRulesRow(f *widget.Frame, rest *scene.Rect, kit *board.Kit) {
	var labels []string
	chosen := kit.Chosen(a.prefs.Values).Options
	for _, option := range advancedOptions(kit) {
		labels = append(labels, option.Label(a.Printer, chosen[option.Name]))
	}
	if len(labels) > 0 {
		f.Item(widget.Button{
			ID: "rules", Label: locale.Details(labels...), Icon: art.IconSettings, Look: widget.Bare, Press: func() { a.offerRules(kit) },
		}, "", rest, 0)
	}
}

// mostInARow is how many of an option's values fit side by side on a phone.
const mostInARow = 4

// listValues gives each value a row, which chooses it and goes back to the new-game sheet. So such an option comes last.
func (a *App) listValues(f *widget.Frame, rest *scene.Rect, kit *board.Kit, option play.Option, named func(value string) locale.ID) {
	for _, value := range option.Setting.Values {
		b := widget.Button{ID: option.Name + "." + value, Label: a.T(named(value)), Look: widget.Bare, Press: func() {
			a.prefs.change(option.Setting.To(value))
			a.offerNewGame(kit)
		}}
		if a.prefs.Of(option.Setting) == value {
			b.Look, b.DefaultFocus = widget.Chosen, true
		}
		f.Item(b, a.T(named(value)+".detail"), rest, 2)
	}
}

// offerRules asks for those options, and goes back to the new-game sheet.
func (a *App) offerRules(kit *board.Kit) {
	a.openSheet(sheet{width: 400, draw: func(f *widget.Frame, rest *scene.Rect) {
		for _, option := range advancedOptions(kit) {
			id := "settings." + locale.ID(option.Setting.Name)
			named := func(value string) locale.ID { return id + "." + locale.ID(cmp.Or(value, "usual")) }
			if len(option.Setting.Values) > mostInARow {
				a.drawWayBack(f, rest, kit, "rules.back", a.T(id))
				a.listValues(f, rest, kit, option, named)
				return
			}
			inset(rest, 6, func(r *scene.Rect) { f.Paragraph(a.T(id), r, 6, f.Strong(widget.Large)) })
			a.choose(f, option.Name, rest, option.Setting, func(value string) string { return a.T(named(value)) })
			inset(rest, 6, func(r *scene.Rect) {
				f.Paragraph(a.T(named(a.prefs.Of(option.Setting))+".detail"), r, widget.Gap, f.Quiet(widget.Small))
			})
		}
		f.Button(widget.Button{
			ID: "rules.done", Label: a.T("rules.done"), Look: widget.Primary, DefaultFocus: true, Press: func() { a.offerNewGame(kit) },
		}, rest.CutTop(widget.Target, 0))
	}})
}
