package view

import (
	"mulligan/internal/games/freecell"
	"mulligan/internal/games/freecell/format"
	"mulligan/internal/games/freecell/game"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/solitaire"
)

// FreeCell's own settings. Unlike Klondike's they start on: every card is in view, so a verdict gives
// nothing away, and more than half of a game's actions only send a card home.
var (
	ShowVerdict = settings.Switch{Key: "freecellVerdict", Name: "freecell-verdict", Default: true}
	AutoPlay    = settings.Switch{Key: "freecellAutoPlay", Name: "freecell-auto-play", Default: true}
)

var sample, _ = game.Definition.Numbered(1, nil) // there is a deal 1

// Kit is FreeCell for the screens.
var Kit = &board.Kit{
	Definition: game.Definition,
	Icon:       art.IconClub,
	NewView:    func(g play.Game, host board.Host) board.View { return New(g.(*game.Game), host) },
	Thumbnail:  thumbnail,
	Teacher:    solitaire.Teacher(game.Course, func() solitaire.Setting[freecell.Position, freecell.Action] { return setting{newCellOrder()} }),
	Sample:     sample,
	Detail:     game.Definition.Caption,
	StartText:  func(h play.Header) string { return format.Board(game.ReadSketch(h, "")) },
	Settings:   append([]settings.Setting{ShowVerdict, AutoPlay}, solitaire.Settings...),
	Keys:       []locale.ID{"keys.ring", "keys.pick", "keys.freecell.column", "keys.freecell.cell", "keys.foundation", "keys.send-home", "keys.finish"},
}
