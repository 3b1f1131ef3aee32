package solver

import (
	"context"
	"math/rand/v2"

	"mulligan/internal/analysis"
	"mulligan/internal/games/klondike/packed"
)

// search is a depth-first search over the moves that cannot be undone. No state can follow
// itself and no rule looks at earlier moves, so a state once proven lost is lost however it
// is reached: after a restart, or in a later search of the same game.
type search struct {
	layout
	budget
	lost    table // the states proven lost, real and relaxed
	glance  glance
	relaxed relaxed

	shuffler packed.Shuffler
	moves    []move   // a stack: the moves left to try from each state on the path
	keys     []uint64 // a stack: the keys of each state on the path
	path     []move   // the winning moves, last first

	luck     rand.PCG
	maxNoise uint64 // how far chance may raise a move's merit
}

// attempt searches from the root until the turn's work is done.
func (x *search) attempt(ctx context.Context, root state, maxNoise uint64) analysis.Verdict {
	x.maxNoise = maxNoise
	x.moves, x.keys, x.path = x.moves[:0], x.keys[:0], x.path[:0]
	return x.visit(ctx, root)
}

func (x *search) visit(ctx context.Context, s state) analysis.Verdict {
	if s.won() {
		return analysis.Winnable
	}
	s.Raise()
	if x.knownLost(&s) || s.redeals == 0 && x.jammed(&s) {
		return analysis.Unwinnable
	}
	if x.spent(ctx) {
		return analysis.Unknown
	}
	if x.hopeless(ctx, s) {
		return analysis.Unwinnable
	}
	firstMove, firstKey := len(x.moves), len(x.keys)
	x.expand(s)
	for len(x.moves) > firstMove {
		m := x.popBest(firstMove)
		if verdict := x.visit(ctx, x.after(s, m)); verdict != analysis.Unwinnable {
			x.path = append(x.path, m)
			return verdict
		}
	}
	keys := x.keys[firstKey:]
	x.keys = x.keys[:firstKey]
	if s.cursor != 0 && s.redeals == endless {
		// From mid-pass the player could have begun a new pass, so that is lost as well.
		for _, key := range keys {
			keys = append(keys, key-uint64(s.cursor)*cursorUnit)
		}
	}
	return x.prove(keys...)
}

// knownLost reports whether s is proven lost, or the same cards are with one more turn-over.
func (x *search) knownLost(s *state) bool {
	key := s.key()
	return x.lost.has(key) || s.redeals+1 < endless && x.lost.has(key+redealUnit)
}

// prove records states as lost, or ends the search if memory has run out.
func (x *search) prove(keys ...uint64) analysis.Verdict {
	for _, key := range keys {
		if !x.lost.add(key) {
			x.over = true
			return analysis.Unknown
		}
	}
	return analysis.Unwinnable
}
