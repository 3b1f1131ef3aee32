package cardfile

import (
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/textfile"
)

// columnsKey marks a deal in the JSON of Solvitaire and lonelybot.
const columnsKey = "tableau piles"

// readJSON takes the deals in a value. It leaves other cards and plain lists of numbers to be read as text.
func (d *dealer) readJSON(n textfile.Node) (taken bool, err error) {
	deals := dealsIn(n)
	if len(deals) == 0 {
		return !hasCards(n) && slices.ContainsFunc(n.Items, func(m textfile.Node) bool { return len(m.Items) > 0 }), nil
	}
	d.named = nil // it was their heading
	if err := d.finish(); err != nil {
		return true, err
	}
	for _, deal := range deals {
		deck, fault := d.game.fromJSON(deal)
		if err := d.pass(Entry{Deal: deck, Line: deal.Line}, fault); err != nil {
			return true, err
		}
	}
	return true, nil
}

func dealsIn(n textfile.Node) (deals []textfile.Node) {
	if n.Get(columnsKey).IsArray {
		return []textfile.Node{n}
	}
	for _, item := range n.Items {
		deals = append(deals, dealsIn(item)...)
	}
	return deals
}

func hasCards(n textfile.Node) bool {
	list, _ := cardsIn(n.Text)
	return len(list) > 0 || slices.ContainsFunc(n.Items, hasCards)
}

func (g *Game) fromJSON(n textfile.Node) (cards.Deck, *textfile.Error) {
	if slices.ContainsFunc(n.Items, func(m textfile.Node) bool { return parseLabel(m.Key).inPlay && !m.IsEmpty() }) {
		return nil, &textfile.Error{Cause: textfile.UnderWay}
	}
	var piles []line
	seen := g.noCards()
	for _, pile := range append(slices.Clone(n.Get(columnsKey).Items), n.Get("stock")) {
		var l line
		for _, name := range pile.Items {
			list, _ := cardsIn(textfile.Fold(name.Text))
			if len(list) != 1 {
				return nil, textfile.Quoting(name.Line, textfile.UnknownCard, name.Text)
			}
			if fault := seen.add(list, name.Line); fault != nil {
				return nil, fault
			}
			l.cards = append(l.cards, list[0])
		}
		piles = append(piles, l)
	}
	slices.Reverse(piles[len(piles)-1].cards) // the stock is drawn from its end
	switch other := g.mistakenFor(piles); {
	case other != nil:
		return nil, other
	case seen.count < g.deckSize():
		return nil, seen.missing()
	case len(piles) != len(g.Columns)+1 || find(piles, g.Columns) != 0:
		return nil, g.badPiles()
	}
	return cards.Deck(join(piles)), nil
}
