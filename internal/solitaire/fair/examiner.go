package fair

import (
	"context"

	"mulligan/internal/cards"
)

// Examiner judges many actions with one estimator. It belongs within a search.
type Examiner[P comparable, A cards.Action[A]] struct {
	game      *Game[P, A]
	estimator Estimator[P, A]
}

// Examiner is one for deals of a level.
func (g *Game[P, A]) Examiner(level string) Examiner[P, A] {
	return Examiner[P, A]{g, g.estimator(level)}
}

// Odds are those of a position, at a glance.
func (x Examiner[P, A]) Odds(ctx context.Context, p P) Odds {
	return x.estimator.Odds(ctx, x.game.Mask(p))
}

// Slip judges an action as Review does: only if a glance makes it suspect.
func (x Examiner[P, A]) Slip(ctx context.Context, p P, a A) (Judgement[A], bool) {
	if !x.estimator.Glance(ctx, x.game.Mask(p), a).isSuspect() {
		return Judgement[A]{}, false
	}
	j := x.game.judge(ctx, x.estimator, Played[P, A]{Before: p, Action: a})
	return j, j.Grade.IsSlip()
}

// Suspect is the theme that an action would have as a slip, if at a glance it costs at least some odds. That is far quicker than Slip.
func (x Examiner[P, A]) Suspect(ctx context.Context, p P, a A, cost Odds) (Theme, bool) {
	known := x.game.Mask(p)
	if w := x.estimator.Glance(ctx, known, a); w.Best.Odds-w.Played < cost {
		return "", false
	}
	return x.game.Explain(ctx, Slip[P, A]{known, a, Best(ctx, x.estimator, known).Line}).Theme, true
}

// Sound lists those of some actions that are as good as the advice. It is not sure if the solver gave up on any.
func (x Examiner[P, A]) Sound(ctx context.Context, p P, actions []A) (sound []A, sure bool) {
	known := x.game.Mask(p)
	for _, a := range actions {
		weigh := x.estimator.Weigh
		if x.game.Hidden == nil {
			weigh = x.estimator.Glance // it is exact, and needs no line
		}
		w := weigh(ctx, known, a)
		if w.Error == Certain {
			return nil, false
		}
		if !w.Grade().IsSlip() {
			sound = append(sound, a)
		}
	}
	return sound, true
}
