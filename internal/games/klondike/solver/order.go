package solver

import (
	"math/bits"
	"mulligan/internal/games/klondike/packed"
)

// merit says how soon a move is tried. The weights were fitted to the work that a few
// thousand numbered deals take. They change the time to a verdict, never the verdict.
func (x *search) merit(s *state, sh *packed.Shuffle, m move) int32 {
	c, merit := m.card.Set(), int32(0)
	add := func(reason set, weight int32) {
		if reason != 0 {
			merit += weight
		}
	}
	anchor, inTalon, children := c&s.Anchors, x.stock&^s.Out, c.Children().Either()
	add(anchor, 20+20*int32(x.depth[m.card])) // turns a card up, the more urgently the more lie there
	add(anchor&x.floor, -50)                  // turns none up
	if anchor == 0 && s.redeals != endless {
		merit -= x.waste(s, m.card)
	}
	if m.toHome {
		add(anchor, 30)
		add(c&inTalon, 90)
		add(c<<1&s.Anchors, 30) // an anchor can follow it
		return merit
	}
	add(c&inTalon&(s.Anchors&^sh.Fitting).Parents().Either(), 70) // gives an anchor a parent
	add(c.Twins()&x.dealt&^s.free(), -60)                         // takes a parent that its twin may need
	add(children&inTalon, -30)
	add(c&packed.Kings, -15)
	return merit
}

// waste is the merit lost by drawing to a card when passes are limited.
func (x *search) waste(s *state, c card) int32 {
	before := bits.OnesCount32(s.talon & (1<<x.place[c] - 1))
	passed := before + 1 - int(s.cursor)
	if !x.showsThisPass(s, before) {
		passed += bits.OnesCount32(s.talon)
	}
	return 30 * int32(passed)
}

// noise is the random part of a move's merit.
func (x *search) noise() int32 { return int32(x.luck.Uint64() >> 48 * x.maxNoise >> 16) }

// popBest takes the move of most merit off the top of the stack, from index first on.
func (x *search) popBest(first int) move {
	best, last := first, len(x.moves)-1
	for i := first + 1; i <= last; i++ {
		if x.moves[i].merit > x.moves[best].merit {
			best = i
		}
	}
	m := x.moves[best]
	x.moves[best] = x.moves[last]
	x.moves = x.moves[:last]
	return m
}
