package klondike

import (
	"slices"

	"mulligan/internal/cards"
)

// BestAction is what a click on card should do: go to its foundation, or else to the
// next column on its right that takes it. A king that heads a column stays there.
func (p *Position) BestAction(card cards.Card) (Action, bool) {
	if up := (Action{card, Foundation}); p.Allows(up) {
		return up, true
	}
	from, index := p.Find(card)
	first := Pile(0)
	if from.IsColumn() {
		if card.Rank() == cards.King && index == 0 {
			return Action{}, false
		}
		first = from + 1
	}
	for offset := range Columns {
		if a := (Action{card, (first + offset) % Columns}); p.Allows(a) {
			return a, true
		}
	}
	return Action{}, false
}

// WithAutoPlay is a followed by every safe move to a foundation that it leaves open.
// A card just taken off a foundation is wanted where it is, so nothing follows that.
func (p Position) WithAutoPlay(a Action) Move {
	actions := []Action{a}
	if from, _ := p.Find(a.Card); a != Draw && from == Foundation || p.Apply(a) != nil {
		return NewMove(a)
	}
	for {
		next, ok := p.lowestToFoundation(p.IsSafe)
		if !ok || p.Apply(next) != nil {
			return NewMove(actions...)
		}
		actions = append(actions, next)
	}
}

// IsSafe reports whether sending card to its foundation can never cost the game: every card
// that could lie on it is home already, and so is every card that could lie on those.
func (p *Position) IsSafe(card cards.Card) bool {
	if from, _ := p.Find(card); from == Waste && p.Draw != DrawOne {
		return false // taking it changes which cards the next pass shows
	}
	for suit := range cards.Suits {
		lead := cards.Rank(1)
		if suit.IsRed() == card.IsRed() {
			lead = 2
		}
		if card.Rank() > 2 && card.Rank() > p.Foundations[suit]+lead {
			return false
		}
	}
	return true
}

func (p *Position) lowestToFoundation(accept func(cards.Card) bool) (Action, bool) {
	list := slices.DeleteFunc(p.Movable(), func(c cards.Card) bool { return !p.Allows(Action{c, Foundation}) || !accept(c) })
	if len(list) == 0 {
		return Action{}, false
	}
	return Action{slices.MinFunc(list, func(a, b cards.Card) int { return int(a.Rank()) - int(b.Rank()) }), Foundation}, true
}

// Finish is the move that wins from here, once every column card is face up and plain
// play, tried to the end, gets there.
func (p Position) Finish() (Move, bool) {
	if p.Hidden() > 0 || p.Won() {
		return Move{}, false
	}
	move, score, ok := p.playOut(false)
	if p.Passes != Unlimited || p.Scoring == Standard {
		if thrifty, its, wins := p.playOut(true); wins && (!ok || its > score) {
			return thrifty, true
		}
	}
	return move, ok
}

// playOut sends cards home and draws. It puts a waste card in a column when drawing has
// shown that nothing else will do, or whenever it can if it is thrifty with passes.
func (p Position) playOut(thrifty bool) (move Move, score int32, wins bool) {
	var actions []Action
	for idleDraws := 0; !p.Won(); {
		cycle := 2 * (len(p.Talon.Cards()) + 1) // enough draws to see all that drawing can show
		next, ok := p.lowestToFoundation(func(cards.Card) bool { return true })
		if top, showing := p.Talon.Top(); !ok && showing && (thrifty || idleDraws > cycle) {
			next, ok = p.BestAction(top)
		}
		if ok {
			idleDraws = 0
		} else {
			next = Draw
			idleDraws++
		}
		if idleDraws > 2*cycle || p.Apply(next) != nil {
			return Move{}, 0, false
		}
		actions = append(actions, next)
	}
	return NewMove(actions...), p.Score, true
}

// Natural lists what a player thinks of first: a tap on each card that heads or ends a column or lies on the waste, and a draw.
func (p *Position) Natural() (list []Action) {
	add := func(a Action, allowed bool) {
		if allowed && !slices.Contains(list, a) {
			list = append(list, a)
		}
	}
	for pile := range Columns {
		if up := p.Tableau[pile].FaceUp(); len(up) > 0 {
			home := Action{up[len(up)-1], Foundation}
			add(home, p.Allows(home))
			add(p.BestAction(up[0]))
		}
	}
	if top, showing := p.Talon.Top(); showing {
		add(p.BestAction(top))
	}
	add(Draw, p.Allows(Draw))
	return list
}
