package estimator

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/plans"
)

var thorough = plans.Effort{Width: 40, Patience: 6, Keep: 3}

const (
	// finalists is how many plans are played on guesses, and margin how far behind the best one may start.
	finalists = 6
	margin    = plans.One / 2
	// A round has a guess for each rank. The worst plan drops out after each.
	round = 13
	// A deal shows ten cards, so it takes more rounds, and the network's estimate is worth more guesses.
	turnRounds, dealRounds = 3, 10
	turnTrust, dealTrust   = 13, 100
)

// option is a plan, and what guesses have made of it.
type option struct {
	plans.Plan
	sum     plans.Chance
	guesses int
}

func (o option) deals() bool { return o.Shows == spider.Stock }

func (o option) chance() plans.Chance {
	trust := turnTrust
	if o.deals() {
		trust = dealTrust
	}
	return (o.Odds.Chance()*plans.Chance(trust) + o.sum) / plans.Chance(trust+o.guesses)
}

// decision is the plans from a masked position, the best first.
type decision struct {
	from    spider.Position
	options []option
}

func (e *Estimator) decide(ctx context.Context, p spider.Position) decision {
	p.Score = 0
	p = p.Masked()
	d := decision{from: p}
	if p == e.last.from {
		return e.last
	} else if p.Won() {
		return d
	}
	for _, plan := range e.planner(&p).Plans(&p, thorough) {
		d.options = append(d.options, option{Plan: plan})
	}
	rivals := 0
	for rivals < min(finalists, len(d.options)) && d.options[rivals].Odds > d.options[0].Odds-margin {
		rivals++
	}
	if rivals > 1 {
		e.race(ctx, &p, d.options[:rivals])
	}
	if ctx.Err() == nil {
		e.last = d
	}
	return d
}

// race sorts some options by playing them on guesses.
func (e *Estimator) race(ctx context.Context, p *spider.Position, rivals []option) {
	guesser := newGuesser(p, 0)
	for rounds := 0; ctx.Err() == nil; rounds++ {
		most := turnRounds
		if slices.ContainsFunc(rivals, option.deals) {
			most = dealRounds
		}
		if rounds >= most {
			return
		}
		for _, guess := range guesser.round() {
			for i := range rivals {
				rivals[i].sum += e.try(p, rivals[i].Plan, guess)
				rivals[i].guesses++
			}
		}
		slices.SortStableFunc(rivals, func(a, b option) int { return cmp.Compare(b.chance(), a.chance()) })
		if rounds >= most/4 {
			rivals = rivals[:max(2, len(rivals)-1)]
		}
	}
}

// try plays a plan on a guess at the unseen cards, whose first is the one that turns up, and looks for the best plan from there.
func (e *Estimator) try(p *spider.Position, plan plans.Plan, guess []cards.Piece) plans.Chance {
	if plan.Wins() {
		return plans.Certain
	}
	turning := p.Hidden() // the stock's next card
	if plan.Shows != spider.Stock {
		turning = -1
		for pile := range plan.Shows + 1 {
			turning += int(p.FaceDown[pile])
		}
	}
	guess[0], guess[turning] = guess[turning], guess[0]
	_, after := plan.Play(p.WithUnseen(guess))
	guess[0], guess[turning] = guess[turning], guess[0]
	return e.planner(p).Chance(&after)
}

// guesser orders the unseen cards at random.
type guesser struct {
	unseen []cards.Piece
	random *rand.Rand
}

// newGuesser is seeded by the faces that show. Each stream gives other guesses.
func newGuesser(p *spider.Position, stream uint64) guesser {
	var seed uint64
	for pile := range spider.Columns {
		for _, piece := range p.FaceUp(pile) {
			seed = seed*131 + uint64(piece.Face())
		}
	}
	return guesser{p.Unseen(), rand.New(rand.NewPCG(seed, stream))}
}

// round is some guesses whose first cards are spread evenly over the unseen ones, so that few are needed.
func (g guesser) round() [][]cards.Piece {
	guesses, offset := make([][]cards.Piece, round), g.random.IntN(len(g.unseen))
	for i := range guesses {
		guess, first := slices.Clone(g.unseen), (i*len(g.unseen)+offset)/round
		guess[0], guess[first] = guess[first], guess[0]
		g.random.Shuffle(len(guess)-1, func(a, b int) { guess[a+1], guess[b+1] = guess[b+1], guess[a+1] })
		guesses[i] = guess
	}
	return guesses
}
