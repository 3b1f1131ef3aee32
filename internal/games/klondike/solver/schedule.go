package solver

import (
	"context"

	"mulligan/internal/analysis"
	"mulligan/internal/games/klondike"
)

// The schedule, in counted work. None of it changes a verdict.
const (
	openingWork = 500  // enough for most positions, with no relaxed game at all
	turnWork    = 1500 // a later turn has this much, and a share of all the work so far
	turnShare   = 50
	frontStep   = 4  // how much the front of the talon grows once a relaxed game is won
	lastFront   = 12 // beyond this a relaxed game costs about as much as the real one
)

// noiseAt starts with the best order of moves, then alternates a random one with one between.
func noiseAt(turn int) uint64 {
	if turn == 0 {
		return 0
	}
	return [...]uint64{150, 1000}[turn%2]
}

// decide takes turns between trying to win, each time in another order, and trying to refute.
// An early mistake can hide a vast lost subtree, which a restart walks away from. Proofs of
// loss outlast the turn, so restarts cost a lost position almost nothing.
func (x *search) decide(ctx context.Context, root state) analysis.Verdict {
	x.luck.Seed(0, 0)
	x.relax(0)
	x.startTurn(openingWork)
	verdict := x.attempt(ctx, root, 0)
	for turn := 0; verdict == analysis.Unknown && !x.over; turn++ {
		x.glance.wake(x.dugSize)
		work := turnWork + x.work/turnShare
		x.startTurn(work)
		verdict = x.attempt(ctx, root, noiseAt(turn))
		if verdict == analysis.Unknown {
			x.startTurn(2 * work)
			verdict = x.tighten(ctx, x.unlimited(root))
		}
	}
	return verdict
}

// tighten goes on with the relaxed games, passing to a stricter one each time one is won.
func (x *search) tighten(ctx context.Context, root state) analysis.Verdict {
	// In draw 1 the order of the talon does not matter, so there is only one such game.
	for r := &x.relaxed; r.front == 0 || r.front <= lastFront && x.draw == klondike.DrawThree; x.relax(r.front + frontStep) {
		r.ways = r.ways[:0]
		if verdict := x.refute(ctx, root); verdict != analysis.Winnable {
			return verdict
		}
	}
	return analysis.Unknown
}
