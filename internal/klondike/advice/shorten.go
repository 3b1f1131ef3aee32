// Package advice turns a winning line of Klondike into hints: it makes the line short and
// natural to follow, and says why each action is played.
package advice

import (
	"context"
	"slices"

	"mulligan/internal/klondike"
	"mulligan/internal/klondike/solver/plan"
	"mulligan/internal/pace"
)

// Shorten returns a line that wins from p, as line must, and is no longer.
// If ctx ends it returns the best so far.
func Shorten(ctx context.Context, p klondike.Position, line []klondike.Action) []klondike.Action {
	steps := plan.Of(p, line)
	best := line
	for i := len(steps) - 1; i >= 0 && pace.Yield(ctx) == nil; i-- {
		if steps[i].Home {
			continue
		}
		trial := slices.Delete(slices.Clone(steps), i, i+1)
		if shorter, wins := plan.Spell(p, trial, nil); wins && len(shorter) <= len(best) {
			steps, best = trial, shorter
		}
	}
	return best
}
