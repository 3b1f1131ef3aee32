package solitaire

import (
	"slices"

	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/solitaire/table"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// The settings of the games of cards.
var (
	FourColour = settings.Switch{Key: "fourColour", Name: "four-colour"}
	LargeIndex = settings.Switch{Key: "largeIndex", Name: "large-index"}
	Felt       = settings.Choice{Key: "felt", Name: "felt", Values: names(theme.Felts), Default: theme.Green.String()}
	Back       = settings.Choice{Key: "cardBack", Name: "back", Values: names(art.Patterns), Default: art.Rings.String()}
	// Indicator is when the player is told whether a game can be won, where that depends on unseen cards.
	Indicator = settings.Choice{
		Key: "indicator", Name: "indicator", Default: string(WhenStuck), Values: []string{string(Always), string(WhenStuck), string(Never)},
		Replaces: &settings.OldSwitch{Key: "showVerdict", On: string(Always), Off: string(Never)},
	}
	ShowScore = settings.Switch{Key: "showScore", Name: "score", Default: true}
	// StockBelow is for the kit of a game that has a stock.
	StockBelow = settings.Switch{Key: "stockBelow", Name: "stock-below"}

	// Settings lists those of every game, for its kit.
	Settings = []settings.Setting{
		LargeIndex, FourColour, board.Pictured{Choice: Felt, Draw: drawFelt}, board.Pictured{Choice: Back, Draw: drawBack},
	}
)

// names lists the values below a count.
func names[T interface {
	~uint8
	String() string
}](count T) []string {
	var all []string
	for value := T(0); value < count; value++ {
		all = append(all, value.String())
	}
	return all
}

// Look is the table as the player likes it.
func Look(prefs settings.Values) table.Look {
	return table.Look{
		Back: art.PatternNamed(prefs.Of(Back)), Felt: theme.FeltNamed(prefs.Of(Felt)),
		LargeIndex: prefs.On(LargeIndex) || !slices.Contains(settings.TextSize.Values[:2], prefs.Of(settings.TextSize)),
		FourColour: prefs.On(FourColour), LeftHanded: prefs.On(settings.LeftHanded), StockBelow: prefs.On(StockBelow),
	}
}

// drawFelt shows the cloth in daylight, where the felts differ most.
func drawFelt(f *widget.Frame, r scene.Rect, prefs settings.Values) {
	f.Fill(r.Centred(r.H*1.6, r.H), widget.Gap, Look(prefs).Palette(theme.For(settings.Light, false)).Glow)
}

func drawBack(f *widget.Frame, r scene.Rect, prefs settings.Values) {
	width := f.Snap(r.H / art.CardAspect)
	deck := art.Deck{Pattern: Look(prefs).Back, Compact: true}
	f.Paint(scene.Shape{Kind: scene.Back, Deck: deck, Rect: r.Centred(width, r.H), Width: width, Colour: theme.White})
}
