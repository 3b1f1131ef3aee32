// Package estimator plays Spider as a person must: from the cards that have been seen.
//
// A wide search finds the likeliest plans. Each is then played on the same guesses at the cards that it shows, and
// a quick search from there corrects the network's own estimate. Guesses are seeded from the seen cards, so advice repeats.
// The command in ./fit fits the odds to games played out.
package estimator

import (
	"context"
	"iter"

	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/plans"
	"mulligan/internal/solitaire/fair"
)

// Choice is a way on in Spider.
type Choice = fair.Choice[spider.Action]

// Estimator is Spider's fair.Estimator. It keeps its last decision, which only saves time.
type Estimator struct {
	planners map[spider.Suits]*plans.Planner
	last     decision
}

// New returns an estimator. Nearly every deal can be won, so it makes no difference that one was chosen for that.
func New() *Estimator { return &Estimator{planners: map[spider.Suits]*plans.Planner{}} }

func (e *Estimator) planner(p *spider.Position) *plans.Planner {
	if e.planners[p.Suits] == nil {
		e.planners[p.Suits] = plans.New(p.Suits)
	}
	return e.planners[p.Suits]
}

// lastResort is how many positions are tried, action by action, when no plan is found.
const lastResort = 20_000

// Choices implements fair.Estimator.
func (e *Estimator) Choices(ctx context.Context, p spider.Position) iter.Seq[Choice] {
	return func(yield func(Choice) bool) {
		d := e.decide(ctx, p)
		for _, o := range d.options {
			if !yield(Choice{Line: seenPart(d.from, o.Plan), Odds: calibrated(&p, o.chance())}) {
				return
			}
		}
		if len(d.options) > 0 || p.Won() {
			return
		}
		if line, _ := p.Progress(ctx, lastResort); line != nil {
			yield(Choice{Line: line, Odds: 1})
		}
	}
}

// seenPart is a plan as far as the first action that shows a card.
func seenPart(p spider.Position, plan plans.Plan) []spider.Action {
	line, _ := plan.Play(p)
	line = p.Shorten(line)
	for i, unseen := 0, p.CountUnseen(); i < len(line); i++ {
		if _ = p.Apply(line[i]); p.CountUnseen() < unseen { // it is legal
			return line[:i+1]
		}
	}
	return line
}

// PlayOut follows advice from p to the end of the game, and gives the actions and the last position.
func (e *Estimator) PlayOut(ctx context.Context, p spider.Position) ([]spider.Action, spider.Position, error) {
	var line []spider.Action
	for {
		advice := fair.Best(ctx, e, p)
		if ctx.Err() != nil || len(advice.Line) == 0 {
			return line, p, ctx.Err()
		}
		var err error
		if p, err = p.Play(spider.NewMove(advice.Line...)); err != nil {
			return line, p, err
		}
		line = append(line, advice.Line...)
	}
}
