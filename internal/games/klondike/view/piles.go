package view

import (
	"slices"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/game"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/solitaire"
	"mulligan/internal/ui/solitaire/table"
	"mulligan/internal/ui/widget"
)

var (
	stock = table.PileID{Kind: table.Stock}
	waste = table.PileID{Kind: table.Waste}

	// tallest is the last column's face-down cards under a run from king to ace.
	tallest = table.Height{FaceDown: int(klondike.Columns) - 1, FaceUp: int(cards.King)}
)

func column(pile klondike.Pile) table.PileID {
	return table.PileID{Kind: table.Column, Index: int(pile)}
}

// setting implements solitaire.Setting.
type setting struct{}

func (setting) State(p *klondike.Position) table.State {
	undrawn := slices.Clone(p.Talon.Stock())
	slices.Reverse(undrawn)
	all := []table.Pile{
		{ID: stock, Side: table.Near, Cards: cards.Pieces(undrawn), FaceDown: len(undrawn), Icon: stockIcon(p)},
		{ID: waste, Side: table.Near, Cards: cards.Pieces(p.Talon.Waste()), Fanned: int(p.Draw)},
	}
	all = append(all, table.Foundations(p.Foundations)...)
	for pile := range klondike.Columns {
		all = append(all, table.Pile{ID: column(pile), Cards: cards.Pieces(p.Tableau[pile].Cards()), FaceDown: p.Tableau[pile].Hidden()})
	}
	return table.State{Piles: all, Tallest: tallest}
}

// stockIcon says whether the waste can be turned over.
func stockIcon(p *klondike.Position) art.Icon {
	switch {
	case len(p.Talon.Cards()) == 0:
		return art.NoIcon
	case p.Allows(klondike.Draw):
		return art.IconRecycle
	}
	return art.IconCross
}

func (setting) ActionOf(_ *klondike.Position, m table.Move) klondike.Action {
	to := klondike.Stock // which the rules refuse
	switch m.To.Kind {
	case table.Column:
		to = klondike.Pile(m.To.Index)
	case table.Foundation:
		to = klondike.Foundation
	default:
	}
	return klondike.Action{Card: m.Card.Face(), To: to}
}

func (setting) MoveOf(_ *klondike.Position, a klondike.Action) table.Move {
	switch {
	case a.To.IsColumn():
		return table.Move{Card: a.Card.Piece(), To: column(a.To)}
	case a.To == klondike.Foundation:
		return table.Move{Card: a.Card.Piece(), To: table.Home(a.Card.Suit())}
	}
	return table.Move{To: stock}
}

func (setting) Allows(p *klondike.Position, a klondike.Action) bool { return p.Allows(a) }
func (setting) Lift(p *klondike.Position, card cards.Piece) error   { return p.CheckLift(card.Face()) }
func (setting) Draw() klondike.Action                               { return klondike.Draw }
func (setting) SafeHome(p *klondike.Position) (klondike.Move, bool) { return p.SafeHome() }

func (setting) Best(p *klondike.Position, card cards.Piece) (klondike.Action, bool) {
	return p.BestAction(card.Face())
}

func (setting) Step(p *klondike.Position, a klondike.Action, prefs settings.Values) klondike.Move {
	if prefs.On(AutoPlay) {
		return p.WithAutoPlay(a)
	}
	return klondike.NewMove(a)
}

func (setting) Indicator(prefs settings.Values) solitaire.When {
	return solitaire.When(prefs.Of(solitaire.Indicator))
}

func thumbnail(f *widget.Frame, area scene.Rect, prefs settings.Values, h play.Header, text string) {
	sketch := game.ReadSketch(h, text)
	all := append(table.Foundations(sketch.Foundations), table.Pile{ID: stock, Side: table.Near, Cards: make([]cards.Piece, 1), FaceDown: 1})
	for i := range klondike.Columns {
		hidden := sketch.Hidden[i]
		all = append(all, table.Pile{ID: column(i), Cards: append(make([]cards.Piece, hidden), cards.Pieces(sketch.FaceUp[i])...), FaceDown: hidden})
	}
	table.Thumbnail(f, area, all, solitaire.Look(prefs))
}

// Remind implements solitaire.Reminder: it lists the seen cards that drawing brings up, in order.
func (setting) Remind(words *locale.Printer, position *klondike.Position) string {
	p, unseen := *position, len(position.Unseen())
	var names []string
	for range 2 * len(p.Talon.Cards()) {
		if p.Apply(klondike.Draw) != nil || len(p.Unseen()) < unseen {
			break
		}
		if top, showing := p.Talon.Top(); showing && !slices.Contains(names, locale.ShortCard(top)) {
			names = append(names, locale.ShortCard(top))
		}
	}
	if len(names) == 0 {
		return ""
	}
	return words.F("klondike.remind", locale.Args{"Cards": strings.Join(names, " ")})
}
