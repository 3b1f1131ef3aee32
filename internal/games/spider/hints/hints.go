// Package hints says what the actions of a line of Spider do, by playing them. It reads no unseen card.
package hints

import (
	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
)

// Effect is the best thing that an action does. Its value is part of a message's id.
type Effect string

// The effects.
const (
	Deals    Effect = "deals"
	Finishes Effect = "finishes" // a run leaves the table
	TurnsUp  Effect = "turns-up"
	Empties  Effect = "empties"
	Joins    Effect = "joins" // the card goes on its own suit
	Prepares Effect = "prepares"
)

// Step is an action with its circumstances.
type Step struct {
	spider.Action
	Effect Effect
	Joined bool         // the card goes on its own suit, whatever else it does
	Parent *cards.Piece // what it comes to lie on; nil in an empty column
	Moved  []cards.Piece
}

// Follow describes each action of a legal line.
func Follow(p spider.Position, line []spider.Action) []Step {
	steps := make([]Step, len(line))
	for i, a := range line {
		before := p
		_ = p.Apply(a) // it is legal
		if steps[i] = (Step{Action: a, Effect: Deals}); a == spider.Draw {
			continue
		}
		s, run := &steps[i], before.Movable(a.From)
		s.Joined, s.Moved = before.Joins(a), run[run[0].Face()-a.Card:]
		if column := before.Cards(a.To); len(column) > 0 {
			s.Parent = &column[len(column)-1]
		}
		switch {
		case p.Runs() > before.Runs():
			s.Effect = Finishes
		case p.Hidden() < before.Hidden():
			s.Effect = TurnsUp
		case len(p.Cards(a.From)) == 0 && s.Parent != nil:
			s.Effect = Empties
		case s.Joined:
			s.Effect = Joins
		default:
			s.Effect = Prepares
		}
	}
	return steps
}
