package view

import (
	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/ui/scene"
)

// spot is where a card lies.
type spot struct {
	at     scene.Point
	pile   klondike.Pile
	depth  int // higher lies on top
	faceUp bool
}

// spots has one for each card, so none can be lost or drawn twice.
type spots [cards.Count]spot

func (t *table) spots(p *klondike.Position) spots {
	var all spots
	for pile := range klondike.Columns {
		column, at := &p.Tableau[pile], t.columns[pile]
		down, up := t.spacing(pile, column)
		for i, card := range column.Cards() {
			all[card] = spot{at, pile, i, i >= column.Hidden()}
			if all[card].faceUp {
				at.Y += up
			} else {
				at.Y += down
			}
		}
	}
	stock, waste := p.Talon.Stock(), p.Talon.Waste()
	for i, card := range stock {
		all[card] = spot{t.stock, klondike.Stock, len(stock) - 1 - i, false}
	}
	firstFanned := max(0, len(waste)-int(p.Draw))
	for i, card := range waste {
		all[card] = spot{t.waste.Add(t.fan.Times(float64(max(0, i-firstFanned)))), klondike.Waste, i, true}
	}
	for suit := range cards.Suits {
		for rank := cards.Ace; rank <= p.Foundations[suit]; rank++ {
			all[cards.New(rank, suit)] = spot{t.foundations[suit], klondike.Foundation, int(rank), true}
		}
	}
	return all
}

// hit is the topmost card under a point.
func (t *table) hit(all *spots, p scene.Point) (cards.Card, bool) {
	top, found := cards.Card(0), false
	for card := range cards.Count {
		if t.at(all[card].at).Has(p) && (!found || all[card].depth > all[top].depth) {
			top, found = card, true
		}
	}
	return top, found
}

// run is a card and those that move with it.
func run(p *klondike.Position, card cards.Card) []cards.Card {
	if pile, index := p.Find(card); pile.IsColumn() {
		return p.Tableau[pile].Cards()[index:]
	}
	return []cards.Card{card}
}

// extent covers a card and those that move with it.
func (t *table) extent(all *spots, p *klondike.Position, card cards.Card) scene.Rect {
	var r scene.Rect
	for _, c := range run(p, card) {
		r = r.Union(t.at(all[c].at))
	}
	return r
}

// landing is the card, or empty place, that an action's card would be put on.
func (t *table) landing(all *spots, p *klondike.Position, a klondike.Action) scene.Rect {
	if a.To == klondike.Foundation {
		return t.at(t.foundations[a.Card.Suit()])
	}
	if top, ok := p.Tableau[a.To].Top(); ok {
		return t.at(all[top].at)
	}
	return t.at(t.columns[a.To])
}

// aim is the action meant by dropping card with its rectangle at r: onto the legal pile that
// it overlaps most, or else onto the illegal one, for the rules to explain.
func (t *table) aim(p *klondike.Position, card cards.Card, r scene.Rect) (klondike.Action, bool) {
	from, _ := p.Find(card)
	overlap := func(pile klondike.Pile) float64 {
		shared := t.zone(pile).Intersect(r)
		return shared.W * shared.H / (r.W * r.H)
	}
	const barelyMoved = 0.6
	if (from.IsColumn() || from == klondike.Foundation) && overlap(from) > barelyMoved {
		return klondike.Action{}, false
	}
	var best klondike.Action
	bestScore := 0.0
	for pile := range klondike.Foundation + 1 {
		a, score := klondike.Action{Card: card, To: pile}, overlap(pile)
		if score > 0 && p.Allows(a) {
			score++
		}
		if pile != from && score > bestScore {
			best, bestScore = a, score
		}
	}
	return best, bestScore > 0
}
