package freecell

import "mulligan/internal/cards"

// BestAction is what a click on card should do: go to its foundation, or build on the next column
// on its right that takes it. Failing those it goes to a cell or an empty column, a king to the column first.
func (p *Position) BestAction(card cards.Card) (Action, bool) {
	from, index := p.Find(card)
	first := Pile(0)
	if from.IsColumn() {
		first = from + 1
	}
	var builds, empty []Pile
	for offset := range Columns {
		switch pile := (first + offset) % Columns; {
		case p.Tableau[pile].Len() > 0:
			builds = append(builds, pile)
		case !from.IsColumn() || index > 0: // a whole column gains nothing by changing places
			empty = append(empty, pile)
		}
	}
	parking := [][]Pile{{FreeCells}, empty}
	if card.Rank() == cards.King {
		parking = [][]Pile{empty, {FreeCells}}
	}
	for _, piles := range append([][]Pile{{Foundation}, builds}, parking...) {
		for _, pile := range piles {
			if a := (Action{card, pile}); p.Allows(a) {
				return a, true
			}
		}
	}
	return Action{}, false
}

// WithAutoPlay is a followed by every safe move to a foundation that it leaves open.
func (p Position) WithAutoPlay(a Action) Move {
	if p.Apply(a) != nil {
		return NewMove(a)
	}
	return NewMove(p.sendHome([]Action{a}, p.IsSafe)...)
}

// SafeHome is every safe move to a foundation, as one step, if there is any.
func (p Position) SafeHome() (Move, bool) {
	actions := p.sendHome(nil, p.IsSafe)
	return NewMove(actions...), len(actions) > 0
}

// IsSafe reports whether no card can need this one to lie on: both that could are home already, or are aces.
func (p *Position) IsSafe(card cards.Card) bool {
	for suit := range cards.Suits {
		if suit.IsRed() != card.IsRed() && card.Rank() > max(2, p.Foundations[suit]+1) {
			return false
		}
	}
	return true
}

// Finish is the move that wins from here, once the cards need only be sent home.
func (p Position) Finish() (Move, bool) {
	actions := p.sendHome(nil, func(cards.Card) bool { return true })
	if !p.Won() || len(actions) == 0 {
		return Move{}, false
	}
	return NewMove(actions...), true
}

// sendHome plays accepted cards to the foundations, lowest first, and appends those actions.
func (p *Position) sendHome(actions []Action, accept func(cards.Card) bool) []Action {
	for {
		next, lowest := Action{}, cards.King
		for suit, top := range p.Foundations {
			if top >= lowest {
				continue
			}
			if a := (Action{cards.New(top+1, cards.Suit(suit)), Foundation}); p.Allows(a) && accept(a.Card) {
				next, lowest = a, top
			}
		}
		if lowest == cards.King {
			return actions
		}
		_ = p.Apply(next) // Allows has checked it
		actions = append(actions, next)
	}
}

// Natural lists what a player thinks of first: a tap on each card that can move and has no parent yet. Those that take a cell come last.
func (p *Position) Natural() []Action {
	var builds, parks []Action
	for card := range cards.Count {
		from, index := p.Find(card)
		if p.CheckLift(card) != nil {
			continue
		}
		a, found := p.BestAction(card)
		hasParent := from.IsColumn() && index > 0 && card.GoesOn(p.Tableau[from].Cards()[index-1])
		switch {
		case !found, hasParent && a.To != Foundation:
		case a.To == FreeCells:
			parks = append(parks, a)
		default:
			builds = append(builds, a)
		}
	}
	return append(builds, parks...)
}
