package solver

import (
	"context"

	"mulligan/internal/games/freecell"
)

// EnoughCells reports whether p can be won with so many free cells by a player who may restack
// the loose cards at will. A card is loose unless it is home, buried under a top run, or an anchor:
// the base of a top run that has cards beneath it. Loose cards may lie in the cells, on each other,
// on the anchors and in the columns with nothing buried, so long as there is a place for each.
//
// Every real move of one card is a move of this game or changes nothing in it, so cells that are too
// few here are too few in the real game. Unlike the real game, this one is small enough to search to the end.
func EnoughCells(ctx context.Context, p freecell.Position, cells int) (bool, error) {
	x := &relaxed{lost: map[outline]bool{}}
	s, _ := x.load(&p, cells)
	enough := x.wins(ctx, outline{s.depths, s.home})
	return enough, ctx.Err()
}

type relaxed struct {
	layout
	lost map[outline]bool
}

// outline is a state of the relaxed game. Each move takes one a step nearer the win, so there are no cycles.
type outline struct {
	depths [columns]uint8
	home   set
}

func (x *relaxed) wins(ctx context.Context, o outline) bool {
	var buried, anchors set
	open := int32(0)
	for column, depth := range o.depths {
		if layer := &x.layers[column][depth%32]; depth > 0 {
			buried, anchors = buried|layer.buried, anchors|layer.run.highest().set()
		} else {
			open++
		}
	}
	// The reason for sending safe cards home holds in this game too.
	free := deck &^ buried &^ anchors
	for going := o.home.safe() & free; going != 0; going = o.home.safe() & free {
		o.home |= going
	}
	if anchors == 0 {
		return true
	}
	if x.lost[o] || len(x.lost)%lookEvery == 0 && ctx.Err() != nil {
		return false
	}
	x.lost[o] = true // or else the search ends here
	return x.anyMoveWins(ctx, o, free&^o.home, anchors, open)
}

func (x *relaxed) anyMoveWins(ctx context.Context, o outline, loose, anchors set, open int32) bool {
	next := o.home.next()
	for column, depth := range o.depths {
		if depth == 0 {
			continue
		}
		// Just after an anchor has left, no loose card lies in its column.
		anchor, after := x.layers[column][depth%32].run.highest().set(), o
		after.depths[column]--
		if fits(loose|anchor, anchors&^anchor, x.cells, open) && x.wins(ctx, after) {
			return true
		}
		after.home |= anchor
		if anchor&next != 0 && fits(loose, anchors&^anchor, x.cells, open) && x.wins(ctx, after) {
			return true
		}
	}
	for going := loose & next; going != 0; going = going.rest() {
		after := outline{o.depths, o.home | going.top()}
		if fits(loose&^going.top(), anchors, x.cells, open) && x.wins(ctx, after) {
			return true
		}
	}
	return false
}

// fits reports whether the loose cards can be laid out on the anchors, in so many cells and in so many open columns.
func fits(loose, anchors set, cells, open int32) bool {
	return fitsBelow(loose, anchors, cells, open, deck)
}

// fitsBelow puts only cards of allowed in the cells. It fills them from the highest card down, with
// cards that have no parent to lie on: any other could stay out of its cell at no cost.
func fitsBelow(loose, anchors set, cells, open int32, allowed set) bool {
	hosts := loose | anchors
	one, two := loose.eitherTwin()&^hosts.eitherTwin().children(), loose.bothTwins()&^hosts.bothTwins().children()
	homeless := one.count() + two.count()
	if homeless <= open || homeless > open+cells {
		return homeless <= open
	}
	for pairs := (one | two) & allowed; pairs != 0; pairs = pairs.rest() {
		pair := pairs.top()
		if fitsBelow(loose&^(loose&(pair*3)).top(), anchors, cells-1, open, pair<<2-1) {
			return true
		}
	}
	return false
}
