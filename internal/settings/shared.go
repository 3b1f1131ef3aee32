package settings

import "mulligan/internal/languages"

// Theme names a palette.
type Theme string

// The themes.
const (
	SystemTheme  Theme = "system"
	Light        Theme = "light"
	Dark         Theme = "dark"
	HighContrast Theme = "high-contrast"
)

// The settings of every game.
var (
	// Language is a BCP 47 tag, or "" to follow the system.
	Language = Choice{Key: "language", Name: "language", Values: append([]string{""}, languages.All.Tags()...)}
	Themes   = Choice{
		Key: "theme", Name: "theme", Default: string(SystemTheme),
		Values: []string{string(SystemTheme), string(Light), string(Dark), string(HighContrast)},
	}
	// TextSize is in percent, or "" to follow the browser.
	TextSize      = Choice{Key: "textSize", Name: "text-size", Values: []string{"", "100", "130", "160", "200"}}
	ShowClock     = Switch{Key: "showClock", Name: "clock", Default: true}
	LeftHanded    = Switch{Key: "leftHanded", Name: "left-handed"}
	Sound         = Switch{Key: "sound", Name: "sound", Default: true}
	ReducedMotion = Switch{Key: "reducedMotion", Name: "motion"}
	ShowTimeline  = Switch{Key: "showTimeline"}
)

// Theme is the theme chosen.
func (v Values) Theme() Theme { return Theme(v.Of(Themes)) }
