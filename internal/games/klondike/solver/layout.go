package solver

import (
	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/packed"
)

// layout is what never changes in a game: which card covers which, and the order of the talon.
type layout struct {
	draw    klondike.DrawCount
	dealt   set        // the cards that are face down or anchors at the start
	floor   set        // those of them that lie on the table itself
	under   [64]set    // the card that each covers
	depth   [64]uint8  // how many cards lie under each
	weight  [64]uint16 // what each adds to state.dug on leaving
	stock   set        // the cards of the talon at the start
	row     [32]card   // those cards in order
	place   [64]uint8  // the inverse of row
	dugSize int        // state.dug stays below this
}

// dealtPart lists a column's face-down cards and the anchor on them.
// A king on the table is no anchor, as it has nowhere better to go.
func dealtPart(column *klondike.Column) []cards.Card {
	list := column.Cards()
	if len(list) == 0 {
		return nil
	}
	list = list[:column.Hidden()+1]
	if len(list) == 1 && list[0].Rank() == cards.King {
		return nil
	}
	return list
}

func newLayout(p *klondike.Position) layout {
	l := layout{draw: p.Draw, dugSize: 1}
	for pile := range klondike.Columns {
		var below set
		list := dealtPart(&p.Tableau[pile])
		for depth, c := range list {
			c := packed.CardOf(c)
			l.under[c], l.depth[c], l.weight[c] = below, uint8(depth), uint16(l.dugSize)
			if depth == 0 {
				l.floor |= c.Set()
			}
			l.dealt |= c.Set()
			below = c.Set()
		}
		l.dugSize *= len(list) + 1
	}
	for i, c := range p.Talon.Cards() {
		c := packed.CardOf(c)
		l.row[i], l.place[c] = c, uint8(i)
		l.stock |= c.Set()
	}
	return l
}

// stateOf describes p, and reports whether p lies within the layout, as any later position of its game does.
func (l *layout) stateOf(p *klondike.Position) (state, bool) {
	s, fits := state{Table: packed.Table{Out: packed.Deck, Home: packed.HomeOf(p.Foundations)}, redeals: endless}, p.Draw == l.draw
	var buried set
	for pile := range klondike.Columns {
		var below set
		for _, c := range dealtPart(&p.Tableau[pile]) {
			c := packed.CardOf(c)
			fits = fits && l.dealt&c.Set() != 0 && l.under[c] == below
			buried |= below
			below = c.Set()
		}
		s.Anchors |= below
	}
	for gone := l.dealt &^ (buried | s.Anchors | l.floor&packed.Kings); gone != 0; gone = gone.Rest() {
		s.dug += l.weight[gone.First()]
	}
	for _, c := range p.Talon.Cards() {
		c := packed.CardOf(c)
		fits = fits && l.stock&c.Set() != 0 && s.talon>>l.place[c] == 0
		s.talon |= 1 << l.place[c]
		s.Out &^= c.Set()
	}
	s.Out &^= buried
	if left, limited := p.Redeals(); limited {
		s.redeals = uint8(min(left, endless))
	}
	l.turnTo(&s, len(p.Talon.Waste()))
	return s, fits
}

// wellFormed reports whether p could arise in play: every card once, proper runs, and
// no more face-down cards in a column than a deal puts there.
func wellFormed(p *klondike.Position) bool {
	var seen set
	left, _ := p.Redeals()
	count, ok := 0, p.Check() == nil && left >= 0
	note := func(list ...cards.Card) {
		for _, c := range list {
			ok = ok && c < cards.Count
			if ok {
				seen |= packed.CardOf(c).Set()
				count++
			}
		}
	}
	for pile := range klondike.Columns {
		column := &p.Tableau[pile]
		if column.Hidden() > min(int(pile), max(0, len(column.Cards())-1)) {
			return false
		}
		note(column.Cards()...)
		for run := column.FaceUp(); len(run) > 1; run = run[1:] {
			ok = ok && run[1].GoesOn(run[0])
		}
	}
	note(p.Talon.Cards()...)
	for suit := range cards.Suits {
		for rank := range p.Foundations[suit] {
			note(cards.New(rank+1, suit))
		}
	}
	return ok && seen == packed.Deck && count == int(cards.Count)
}
