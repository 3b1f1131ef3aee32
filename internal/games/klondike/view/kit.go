package view

import (
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/game"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/solitaire"
)

// AutoPlay is Klondike's own setting.
var AutoPlay = settings.Switch{Key: "autoPlay", Name: "auto-play"}

// Kit is Klondike for the screens.
var Kit = &board.Kit{
	Definition: game.Definition,
	Icon:       art.IconSpade,
	NewView:    func(g play.Game, host board.Host) board.View { return New(g.(*game.Game), host) },
	Thumbnail:  thumbnail,
	Teacher:    solitaire.Teacher(game.Course, func() solitaire.Setting[klondike.Position, klondike.Action] { return setting{} }),
	Sample:     game.Numbered(7, klondike.Rules{Draw: klondike.DrawOne}),
	Detail:     game.Definition.Caption,
	Settings:   append([]settings.Setting{AutoPlay, solitaire.Indicator, solitaire.ShowScore, solitaire.StockBelow}, solitaire.Settings...),
	Keys:       []locale.ID{"keys.ring", "keys.pick", "keys.draw", "keys.column", "keys.waste", "keys.foundation", "keys.send-home", "keys.finish"},
}
