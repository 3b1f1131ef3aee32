// Package view shows a game of Spider: its piles and its score, on the view that all games of cards share.
package view

import (
	"mulligan/internal/fields"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/game"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/solitaire"
	"mulligan/internal/ui/widget"
)

var sample, _ = game.Definition.Numbered(7, fields.Map{"suits": "2"}) // every number has a deal

// Kit is Spider for the screens.
var Kit = &board.Kit{
	Definition: game.Definition,
	Icon:       art.IconHeart,
	NewView:    func(g play.Game, host board.Host) board.View { return New(g.(*game.Game), host) },
	Thumbnail:  thumbnail,
	Teacher:    solitaire.Teacher(game.Course, func() solitaire.Setting[spider.Position, spider.Action] { return setting{} }),
	Sample:     sample,
	Detail:     game.Definition.Caption,
	Settings:   append([]settings.Setting{solitaire.Indicator, solitaire.ShowScore, solitaire.StockBelow}, solitaire.Settings...),
	Keys:       []locale.ID{"keys.ring", "keys.pick", "keys.spider.draw", "keys.spider.column", "keys.finish"},
}

// View is a board.View for Spider.
type View struct {
	*solitaire.View[spider.Position, spider.Action]
	game *game.Game
	host board.Host
}

// New returns the view of a game.
func New(g *game.Game, host board.Host) *View {
	v := &View{game: g, host: host}
	v.View = solitaire.NewView(g.Game, host, setting{}, v)
	return v
}

// FactsWidth implements solitaire.Facts.
func (v *View) FactsWidth() float64 {
	if v.host.Settings().On(solitaire.ShowScore) {
		return solitaire.ScoreWidth
	}
	return 0
}

// DrawFacts implements solitaire.Facts.
func (v *View) DrawFacts(f *widget.Frame, area scene.Rect, shown timeline.Node) {
	if v.FactsWidth() > 0 {
		solitaire.DrawFigure(f, area, v.host.Printer().T("cards.score"), int(v.game.At(shown).Score))
	}
}

// Result implements board.View.
func (v *View) Result() string {
	return v.host.Printer().F("ending.score", locale.Args{"Score": v.game.At(v.game.Result().Node).Score})
}
