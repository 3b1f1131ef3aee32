package spider

import "mulligan/internal/cards"

// BestAction is what a tap on a card does. It goes on its own suit, the longest run first; else on another suit; else
// to an empty column. Among equals it takes the next column on its right.
func (p *Position) BestAction(piece cards.Piece) (best Action, found bool) {
	from, index, _ := p.Find(piece)
	card, most := piece.Face(), 0
	for offset := Pile(1); offset < Columns; offset++ {
		a, worth := Action{card, from, (from + offset) % Columns}, 0
		switch top, occupied := p.Top(a.To); {
		case occupied && Follows(card, top):
			worth = 2 + len(p.Movable(a.To))
		case occupied:
			worth = 2
		case index > 0: // a whole column gains nothing by changing places
			worth = 1
		}
		if worth > most && p.Allows(a) {
			best, most = a, worth
		}
	}
	return best, most > 0
}

// Natural lists what a player thinks of first: a tap on each run that has no parent or can join its own suit, and a deal.
func (p *Position) Natural() (list []Action) {
	for from := range Columns {
		up, run := p.FaceUp(from), p.Movable(from)
		if len(run) == 0 {
			continue
		}
		hasParent := len(up) > len(run) && up[len(up)-len(run)-1].Face().Rank() == run[0].Face().Rank()+1
		if a, found := p.BestAction(run[0]); found && (!hasParent || p.Joins(a)) {
			list = append(list, a)
		}
	}
	if p.Allows(Draw) {
		list = append(list, Draw)
	}
	return list
}

// Joins reports whether a legal action lays a card on its own suit.
func (p *Position) Joins(a Action) bool {
	top, occupied := p.Top(a.To)
	return a != Draw && occupied && Follows(a.Card, top)
}

// Finish is the move that wins from here, once every card has been seen and plain play, tried to the end, gets there.
func (p Position) Finish() (Move, bool) {
	if p.CountUnseen() > 0 || p.Won() {
		return Move{}, false
	}
	var line []Action
	for !p.Won() {
		next, found := p.plainAction()
		if !found {
			return Move{}, false
		}
		_ = p.Apply(next) // it is legal
		line = append(line, next)
	}
	return NewMove(line...), true
}

// plainAction joins two runs or, failing that, takes one off another card to an empty column. Neither can go on for ever.
func (p *Position) plainAction() (plain Action, found bool) {
	for _, a := range p.Natural() {
		if p.Joins(a) {
			return a, true
		}
		if len(p.Cards(a.To)) == 0 {
			plain, found = a, true
		}
	}
	return plain, found
}
