package view

import (
	"context"
	"slices"
	"strconv"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/game"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/stats"
	"mulligan/internal/task"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/solitaire"
	"mulligan/internal/ui/widget"
)

// bank is the Vegas bank with the game on the table in it.
type bank struct {
	others  *task.Task[[]play.Summary] // the player's other Vegas games
	counted bool
	at      timeline.Node // the step that sum was worked out at
	sum     int
}

func openBank(g *game.Game, library *play.Library) bank {
	if !game.IsBanked(g.Header) {
		return bank{}
	}
	id := g.Journal().ID()
	return bank{others: task.Go(library.Wake, func(ctx context.Context) []play.Summary {
		return slices.DeleteFunc(library.Catalogue(ctx).Games, func(s play.Summary) bool {
			return s.ID == id || !game.IsBanked(s.Header)
		})
	})}
}

// describe is "" until the saves have been read, and in a game that has no bank.
func (b *bank) describe(v *View) string {
	others, read := b.others.Result()
	if !read {
		return ""
	}
	if !b.counted || b.at != v.game.Here() {
		current := play.Summarise(v.game)
		current.Standing = max(current.Standing, play.Played) // the stake shows from the deal on, though it is only lost with a move
		b.sum, _ = stats.Of(game.Definition, append(slices.Clip(others), current)).Figure(game.Bank)
		b.counted, b.at = true, v.game.Here()
	}
	return v.words().F("klondike.bank", locale.Args{"Sum": v.words().Money(b.sum)})
}

// FactsWidth implements solitaire.Facts.
func (v *View) FactsWidth() float64 {
	switch {
	case !v.host.Settings().On(solitaire.ShowScore):
		return 0
	case v.game.Position().Scoring == klondike.Vegas:
		return 190
	}
	return solitaire.ScoreWidth
}

// DrawFacts implements solitaire.Facts. It shows the score at a step, if the player likes, and in Vegas the bank beside it.
func (v *View) DrawFacts(f *widget.Frame, area scene.Rect, shown timeline.Node) {
	position := v.game.At(shown)
	switch {
	case !v.host.Settings().On(solitaire.ShowScore):
	case position.Scoring == klondike.Vegas:
		f.Chip(area, f.Theme.Surface)
		r := area.Inset(12, 0)
		f.Label(v.words().Money(int(position.Score)), r.CutLeft(52, 0), f.Strong(widget.Large))
		f.Label(v.bank.describe(v), r, f.Quiet(widget.Small).At(widget.End))
	default:
		solitaire.DrawFigure(f, area, v.words().T("cards.score"), int(position.Score))
	}
}

// Result implements board.View.
func (v *View) Result() string {
	total := v.game.Score().Total()
	score := strconv.Itoa(total)
	if v.game.Position().Scoring == klondike.Vegas {
		score = v.words().Money(total)
	}
	return v.words().F("ending.score", locale.Args{"Score": score})
}

// ResultParts implements board.Itemiser.
func (v *View) ResultParts() string {
	if score := v.game.Score(); score.TimeBonus > 0 {
		return v.words().F("klondike.time-bonus", locale.Args{"Points": score.Points, "Bonus": score.TimeBonus})
	}
	return v.bank.describe(v)
}
