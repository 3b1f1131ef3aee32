package cardview

import (
	"mulligan/internal/settings"
	"mulligan/internal/ui/cardtable"
)

// The settings of every game of cards.
var (
	AutoPlay   = settings.Switch{Key: "autoPlay", Name: "auto-play"}
	FourColour = settings.Switch{Key: "fourColour", Name: "four-colour"}

	// Settings lists them, for a game's kit.
	Settings = []settings.Setting{AutoPlay, FourColour}
)

// Look is the table as the player likes it.
func Look(prefs settings.Values) cardtable.Look {
	return cardtable.Look{FourColour: prefs.On(FourColour), LeftHanded: prefs.On(settings.LeftHanded)}
}
