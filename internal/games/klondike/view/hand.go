package view

import (
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// hand is the card that the player has picked up, by dragging, by a long press or by a key.
type hand struct {
	holding  bool
	card     cards.Card
	dragging bool
	offset   scene.Point // of a dragged card from its spot
}

// movable is the card that can be picked up at a point. All of the waste's fan stands for its top card.
func (v *View) movable(p scene.Point) (cards.Card, bool) {
	card, found := v.table.hit(&v.spots, p)
	if found && v.spots[card].pile == klondike.Waste {
		return v.game.Position().Talon.Top()
	}
	return card, found && v.spots[card].faceUp
}

func (v *View) gesture(f *widget.Frame, g widget.Gesture) {
	switch g.Motion {
	case widget.Touch:
		v.grabbed = v.shown
	case widget.Tap:
		v.tap(f, g.At)
	case widget.Hold:
		if card, ok := v.movable(g.At); ok {
			v.pickUp(card)
		} else {
			v.tap(f, g.At)
		}
	case widget.Drag:
		// After an undo in mid-drag, another card may lie where the drag began.
		if card, ok := v.movable(g.From); ok && !v.hand.dragging && v.grabbed == v.shown {
			v.hand = hand{holding: true, card: card, dragging: true}
			v.host.Say(widget.Status{})
		}
		v.hand.offset = g.At.Sub(g.From)
	case widget.Drop:
		v.drop(f, g)
	case widget.Abort:
		v.hand = hand{}
	}
}

func (v *View) drop(f *widget.Frame, g widget.Gesture) {
	stock := v.table.at(v.table.stock)
	a, aimed := v.aim()
	switch dragging := v.hand.dragging; {
	case aimed:
		v.act(f, a)
	case !dragging && stock.Has(g.From) && stock.Has(g.At):
		v.tap(f, g.At) // a click on the stock that slid a little
	default:
		v.hand = hand{}
	}
}

func (v *View) aim() (klondike.Action, bool) {
	if !v.hand.dragging {
		return klondike.Action{}, false
	}
	return v.table.aim(v.game.Position(), v.hand.card, v.table.at(v.spots[v.hand.card].at).Move(v.hand.offset))
}

func (v *View) tap(f *widget.Frame, p scene.Point) {
	if v.table.at(v.table.stock).Has(p) {
		v.act(f, klondike.Draw)
		return
	}
	if v.hand.holding {
		card := v.hand.card
		v.putDown()
		if a, aimed := v.table.aim(v.game.Position(), card, scene.Around(p, 1)); aimed {
			v.act(f, a)
		}
		return
	}
	if card, ok := v.movable(p); ok {
		v.playBest(f, card)
		f.IgnoreDoubleClick()
	} else if card, found := v.table.hit(&v.spots, p); found {
		v.refuse(f.Error(klondike.Refusal{Reason: klondike.NotShowing, Card: card}))
	}
}

func (v *View) pickUp(card cards.Card) {
	v.hand = hand{holding: true, card: card}
	v.host.Say(widget.Status{})
}

func (v *View) putDown() {
	v.hand = hand{}
	v.host.Say(widget.Status{})
}

// dragged are the cards that follow the pointer.
func (v *View) dragged() []cards.Card {
	if !v.hand.dragging {
		return nil
	}
	return run(v.game.Position(), v.hand.card)
}

func (v *View) restingPoses(f *widget.Frame) []pose {
	dragged := v.dragged()
	return slices.DeleteFunc(v.motion.poses(f), func(p pose) bool { return slices.Contains(dragged, p.card) })
}

func (v *View) drawHand(f *widget.Frame) {
	t, position := &v.table, v.game.Position()
	if v.hand.holding && !v.hand.dragging {
		t.ring(f, t.extent(&v.spots, position, v.hand.card), f.Theme.Hint)
		for pile := range klondike.Foundation + 1 {
			if a := (klondike.Action{Card: v.hand.card, To: pile}); position.Allows(a) {
				t.ring(f, t.landing(&v.spots, position, a), f.Theme.Accent)
			}
		}
	}
	if a, aimed := v.aim(); aimed && position.Allows(a) {
		t.ring(f, t.landing(&v.spots, position, a), f.Theme.Hint)
	}
	for _, card := range v.dragged() {
		held := v.spots[card]
		held.at, held.depth = held.at.Add(v.hand.offset), held.depth+airborne
		v.motion.put(card, held) // so that it glides on from where it is let go
		t.drawCard(f, pose{held, card, 1})
	}
}
