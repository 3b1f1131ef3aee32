package fair

import (
	"context"
	"sync"
	"time"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/search"
)

// Game is what a game of cards supplies to be coached.
type Game[P comparable, A cards.Action[A]] struct {
	Apply func(*P, A) error
	// Routine reports whether an action takes no thought, so that it counts as no decision.
	Routine func(*P, A) bool
	// Hidden is nil if every card is in view. The solver is then the estimator.
	Hidden *Hidden[P, A]
	Searches[P, A]
}

// Searches are the parts of a game that only background work needs.
type Searches[P, A any] struct {
	// Solve knows every card.
	Solve search.Func[analysis.Request[P, A], analysis.Answer[A]]
	// Explain finds the reason for a slip.
	Explain Explainer[P, A]
	// Estimator is for a game with face-down cards. It allows for a deal having been chosen for a level, if that is not "".
	Estimator func(level string) Estimator[P, A]
	// DeadEnd is for any other. It plays a lost game as far as it goes.
	DeadEnd func(P) []A
}

// Hidden is what a game with face-down cards supplies besides.
type Hidden[P, A any] struct {
	// Mask is a position as the player knows it.
	Mask func(P) P
	// Shown lists the cards that are seen in a position and were not in an earlier one.
	Shown func(before, after *P) []cards.Card
	// Passing reports whether an action goes through the stock. The luck of all those is told as one.
	Passing func(A) bool
	// Restless is set if advice that is asked for part-way along a line may take another. Hints then keep to the first.
	Restless bool
}

// Coach is a game's searches.
type Coach[P comparable, A cards.Action[A]] struct {
	*Game[P, A]
	Advise search.Func[Asked[P], Advice[A]]
	Judge  search.Func[Played[P, A], Judgement[A]]
	Review search.Func[Line[P, A], []Step[A]]
	// Follow plays on from the position after a slip.
	Follow search.Func[Asked[P], Consequence[A]]

	name string

	// The estimator that gave the last advice is kept, as the next is mostly part of the same plan.
	mu    sync.Mutex
	level string
	kept  Estimator[P, A]
}

// Declare names a game's searches, for a package-level variable. Another program runs them, until Serve is called.
func Declare[P comparable, A cards.Action[A]](name string, game Game[P, A]) *Coach[P, A] {
	game.Solve = search.Declare[analysis.Request[P, A], analysis.Answer[A]](name + ".solve")
	return &Coach[P, A]{
		Game: &game, name: name,
		Advise: search.Declare[Asked[P], Advice[A]](name + ".advise"), Judge: search.Declare[Played[P, A], Judgement[A]](name + ".judge"),
		Review: search.Declare[Line[P, A], []Step[A]](name + ".review"), Follow: search.Declare[Asked[P], Consequence[A]](name + ".follow"),
	}
}

// Serve defines a coach's searches in this program, as it starts.
func Serve[P comparable, A cards.Action[A]](c *Coach[P, A], searches Searches[P, A]) {
	c.Searches = searches
	c.Solve, c.Advise = search.Define(c.name+".solve", searches.Solve), search.Define(c.name+".advise", c.advise)
	c.Judge = search.Define(c.name+".judge", func(ctx context.Context, asked Played[P, A]) (Judgement[A], error) {
		return c.judge(ctx, c.estimator(asked.Level), asked), ctx.Err()
	})
	c.Review, c.Follow = search.Define(c.name+".review", c.review), search.Define(c.name+".follow", c.consequence)
}

func (g *Game[P, A]) estimator(level string) Estimator[P, A] {
	if g.Hidden == nil {
		return &solved[P, A]{g, map[P]Odds{}}
	}
	return g.Estimator(level)
}

// Mask is a position as the player knows it.
func (g *Game[P, A]) Mask(p P) P {
	if g.Hidden == nil {
		return p
	}
	return g.Hidden.Mask(p)
}

func (g *Game[P, A]) shown(before, after *P) []cards.Card {
	if g.Hidden == nil {
		return nil
	}
	return g.Hidden.Shown(before, after)
}

// after plays legal actions.
func (g *Game[P, A]) after(p P, line ...A) P {
	for _, a := range line {
		_ = g.Apply(&p, a) // it is legal
	}
	return p
}

// SeenPart is a legal line as far as the first action that shows a card.
func (g *Game[P, A]) SeenPart(p P, line []A) []A {
	for i, a := range line {
		next := g.after(p, a)
		if len(g.shown(&p, &next)) > 0 {
			return line[:i+1]
		}
		p = next
	}
	return line
}

// solve gives Unknown if the search fails.
func (g *Game[P, A]) solve(ctx context.Context, r analysis.Request[P, A], budget time.Duration) analysis.Answer[A] {
	r.Budget = budget
	found, _ := g.Solve(ctx, r)
	return found
}
