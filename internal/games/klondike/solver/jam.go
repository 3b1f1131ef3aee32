package solver

import (
	"math/bits"

	"mulligan/internal/games/klondike/packed"
)

// jammed reports whether a last pass is lost even if no card that moves from now on takes room from another.
// A card then leaves its place once the lower cards of its suit have left theirs, or once a parent is open: now,
// by coming into play or down from home, or by its child going home. A king needs some column to have emptied.
// Leaving never hurts, so there is no choice to search: all that can leave does, and only then is the stock drawn.
func (l *layout) jammed(s *state) bool {
	var waste [24]set
	height, stock := 0, s.talon
	draw := func(count uint8) {
		for ; count > 0 && stock != 0; count-- {
			waste[height] = l.row[bits.TrailingZeros32(stock)&31].Set()
			height, stock = height+1, stock&(stock-1)
		}
	}
	draw(s.cursor)
	parents, moved, anchors, crowded := s.Open()|s.Home, s.free(), s.Anchors, s.Crowded()
	for {
		home := moved.Prefix()
		placed := (parents | (home &^ s.Home).Parents()).Either().Children() | home.Next()
		if !crowded || (moved&l.floor&^s.free()|home&packed.Kings&^s.Home) != 0 {
			placed |= packed.Kings
		}
		leaving := anchors & placed
		for ; height > 0 && waste[height-1]&placed != 0; height-- {
			leaving |= waste[height-1]
		}
		if leaving == 0 && stock == 0 {
			return height > 0 || anchors != 0
		}
		if leaving == 0 {
			draw(uint8(l.draw))
		}
		for lifted := leaving & anchors; lifted != 0; lifted = lifted.Rest() {
			turned := l.under[lifted.First()]
			anchors |= turned
			parents |= turned
		}
		parents |= leaving &^ s.Anchors
		moved |= leaving
		anchors &^= leaving
	}
}
