package view

import (
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/game"
	"mulligan/internal/play"
	"mulligan/internal/settings"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/solitaire"
	"mulligan/internal/ui/solitaire/table"
	"mulligan/internal/ui/widget"
)

var (
	stock    = table.PileID{Kind: table.Stock}
	finished = table.PileID{Kind: table.Foundation}
	tallest  = table.Height{FaceDown: 4, FaceUp: 18}
)

func column(pile spider.Pile) table.PileID { return table.PileID{Kind: table.Column, Index: int(pile)} }

// setting implements solitaire.Setting.
type setting struct{}

func (setting) State(p *spider.Position) table.State {
	undealt, runs := slices.Clone(p.Cards(spider.Stock)), slices.Clone(p.Finished())
	slices.Reverse(undealt)
	for run := range slices.Chunk(runs, spider.RunLength) {
		slices.Reverse(run) // the king ends on top
	}
	all := []table.Pile{
		{ID: stock, Side: table.Near, Cards: undealt, FaceDown: len(undealt)},
		{ID: finished, Side: table.Far, Cards: runs, Icon: art.IconTrophy},
	}
	for pile := range spider.Columns {
		all = append(all, table.Pile{ID: column(pile), Cards: p.Cards(pile), FaceDown: int(p.FaceDown[pile]), Shaded: len(p.FaceUp(pile)) - len(p.Movable(pile))})
	}
	return table.State{Piles: all, Tallest: tallest}
}

func (setting) ActionOf(p *spider.Position, m table.Move) spider.Action {
	from, _, _ := p.Find(m.Card)
	to := spider.Stock // which the rules refuse
	if m.To.Kind == table.Column {
		to = spider.Pile(m.To.Index)
	}
	return spider.Action{Card: m.Card.Face(), From: from, To: to}
}

func (setting) MoveOf(p *spider.Position, a spider.Action) table.Move {
	m := table.Move{To: column(a.To)}
	switch {
	case a == spider.Draw:
		return table.Move{To: stock}
	case a.To == spider.Stock:
		m.To = finished
	}
	for _, piece := range p.Movable(a.From) {
		if piece.Face() == a.Card {
			m.Card = piece
		}
	}
	return m
}

// Followers implements solitaire.Follower: the cards of a deal, and those of a finished run from its ace up.
func (setting) Followers(before, after *spider.Position) []cards.Piece {
	dealt, run := before.Cards(spider.Stock), slices.Clone(after.Finished()[len(before.Finished()):])
	slices.Reverse(run)
	return slices.Concat(dealt[:len(dealt)-len(after.Cards(spider.Stock))], run)
}

func (setting) Allows(p *spider.Position, a spider.Action) bool { return p.Allows(a) }
func (setting) Lift(p *spider.Position, card cards.Piece) error { return p.CheckLift(card) }
func (setting) Draw() spider.Action                             { return spider.Draw }

func (setting) Best(p *spider.Position, card cards.Piece) (spider.Action, bool) {
	return p.BestAction(card)
}

func (setting) Step(_ *spider.Position, a spider.Action, _ settings.Values) spider.Move {
	return spider.NewMove(a)
}

func (setting) Indicator(prefs settings.Values) solitaire.When {
	return solitaire.When(prefs.Of(solitaire.Indicator))
}

func thumbnail(f *widget.Frame, area scene.Rect, prefs settings.Values, h play.Header, text string) {
	sketch := game.ReadSketch(h, text)
	all := []table.Pile{{ID: stock, Side: table.Near, Cards: make([]cards.Piece, min(1, sketch.Stock)), FaceDown: min(1, sketch.Stock)}}
	for pile := range spider.Columns {
		down := int(sketch.FaceDown[pile])
		all = append(all, table.Pile{ID: column(pile), Cards: append(make([]cards.Piece, down), cards.Pieces(sketch.FaceUp[pile])...), FaceDown: down})
	}
	table.Thumbnail(f, area, all, solitaire.Look(prefs))
}
