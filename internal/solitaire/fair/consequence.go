package fair

import "context"

// Consequence is how a game goes on after a slip.
type Consequence[A any] struct {
	Line []A
	Lost bool // the line ends where no useful move is found
}

// longestConsequence is the most actions that are worth watching.
const longestConsequence = 25

// consequence follows advice. If that does not soon come to a stop, luck would decide the rest, so it keeps to the seen cards.
func (g *Game[P, A]) consequence(ctx context.Context, asked Asked[P]) (Consequence[A], error) {
	if g.Hidden == nil {
		return Consequence[A]{g.DeadEnd(asked.Position), true}, nil
	}
	e, p := g.estimator(asked.Level), asked.Position
	var whole, seen []A
	for len(whole) <= longestConsequence && ctx.Err() == nil {
		choice := Best(ctx, e, g.Mask(p))
		if choice.Odds == Certain {
			break
		}
		if choice.Odds == 0 {
			return Consequence[A]{append(whole, choice.Line...), true}, ctx.Err()
		}
		if whole == nil {
			seen = choice.Line[:len(choice.Line)-1]
		}
		whole, p = append(whole, choice.Line...), g.after(p, choice.Line...)
	}
	return Consequence[A]{Line: seen[:min(len(seen), longestConsequence)]}, ctx.Err()
}
