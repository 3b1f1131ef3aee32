// Package plan describes a way through a game of Klondike by its essentials alone, and spells
// it out as the player's actions. A plan names no column and holds no draw, and it leaves out
// the hops of a run from one twin to the other (twins share a rank and a colour).
package plan

import (
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
)

// Step sends a card, from wherever it is, to its foundation or to a column that takes it.
type Step struct {
	Card cards.Card
	Home bool // to its foundation
}

// Of gives the essentials of a line that is legal from p.
func Of(p klondike.Position, line []klondike.Action) []Step {
	var steps []Step
	for _, a := range line {
		step := Step{a.Card, a.To == klondike.Foundation}
		if a != klondike.Draw && !step.Done(&p) {
			steps = append(steps, step)
		}
		if p.Apply(a) != nil {
			break
		}
	}
	return steps
}

// Done reports whether the card already lies where the step would put it.
func (s Step) Done(p *klondike.Position) bool {
	from, index := p.Find(s.Card)
	return s.doneAt(p, from, index)
}

func (s Step) doneAt(p *klondike.Position, from klondike.Pile, index int) bool {
	if s.Home {
		return from == klondike.Foundation
	}
	return from.IsColumn() && (index > p.Tableau[from].Hidden() || index == 0 && s.Card.Rank() == cards.King && p.Tableau[from].Hidden() == 0)
}

// Spell appends to line the actions that carry out steps from p, each one checked by the
// rules, and reports whether they are all legal and win the game.
func Spell(p klondike.Position, steps []Step, line []klondike.Action) ([]klondike.Action, bool) {
	for i := range steps {
		var ok bool
		line, ok = First(&p, steps[i:], line)
		if !ok {
			return line, false
		}
	}
	return line, p.Won()
}

// First plays the first of steps on p and appends its actions to line. If the rules forbid
// the step it reports false, and p and line are left part of the way.
func First(p *klondike.Position, steps []Step, line []klondike.Action) ([]klondike.Action, bool) {
	play := func(a klondike.Action) bool {
		line = append(line, a)
		return p.Apply(a) == nil
	}
	step := steps[0]
	from, index := p.Find(step.Card)
	switch {
	case step.doneAt(p, from, index):
		return line, true
	case from == klondike.Stock || from == klondike.Waste:
		for range DrawsTo(p, step.Card) {
			play(klondike.Draw)
		}
	case step.Home && from.IsColumn() && index+1 < len(p.Tableau[from].Cards()):
		cover := p.Tableau[from].Cards()[index+1]
		if !play(klondike.Action{Card: cover, To: columnFor(p, cover, from, nil)}) {
			return line, false
		}
	}
	to := klondike.Foundation
	if !step.Home {
		to = columnFor(p, step.Card, from, steps[1:])
	}
	ok := play(klondike.Action{Card: step.Card, To: to})
	return line, ok
}

// DrawsTo counts the draws that bring a card of the talon to the top of the waste,
// or gives -1 if drawing never does.
func DrawsTo(p *klondike.Position, card cards.Card) int {
	size, cursor, step := len(p.Talon.Cards()), len(p.Talon.Waste()), int(p.Draw)
	place := slices.Index(p.Talon.Cards(), card) + 1
	draws := 0
	passes := 2 // what is left of this pass, then a whole one
	if left, limited := p.Redeals(); limited && left == 0 {
		passes = 1
	}
	for range passes {
		if ahead := place - cursor; place > 0 && ahead >= 0 && (ahead%step == 0 || place == size) {
			return draws + (ahead+step-1)/step
		}
		draws += (size-cursor+step-1)/step + 1
		cursor = 0
	}
	return -1
}

// columnFor picks another column that takes card, or else one that the rules will refuse. Of two twins it
// picks the one that stays longer, which saves a hop.
func columnFor(p *klondike.Position, card cards.Card, from klondike.Pile, later []Step) klondike.Pile {
	best, longest := klondike.Pile(0), -1
	for pile := range klondike.Columns {
		if pile == from || !p.Tableau[pile].Takes(card) {
			continue
		}
		stay := 0
		if top, ok := p.Tableau[pile].Top(); ok {
			stay = max(0, slices.Index(later, Step{top, true}))
		}
		if stay > longest {
			best, longest = pile, stay
		}
	}
	return best
}
