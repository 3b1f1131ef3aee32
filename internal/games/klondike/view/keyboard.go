package view

import (
	"math"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/wording"
	"mulligan/internal/locale"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// cursor is the keyboard's place on the table.
type cursor struct {
	pile  klondike.Pile
	suit  cards.Suit // which foundation
	cards int        // how many cards up from the column's top card
}

// stops are the piles that the cursor can visit.
func stops() []cursor {
	all := []cursor{{pile: klondike.Stock}, {pile: klondike.Waste}}
	for suit := range cards.Suits {
		all = append(all, cursor{pile: klondike.Foundation, suit: suit})
	}
	for pile := range klondike.Columns {
		all = append(all, cursor{pile: pile})
	}
	return all
}

func (t *table) origin(c cursor) scene.Point {
	switch c.pile {
	case klondike.Stock:
		return t.stock
	case klondike.Waste:
		return t.waste
	case klondike.Foundation:
		return t.foundations[c.suit]
	}
	return t.columns[c.pile]
}

// cursorCard is the card that Enter would pick up.
func (v *View) cursorCard() (cards.Card, bool) {
	switch p, c := v.game.Position(), v.cursor; c.pile {
	case klondike.Stock:
		return 0, false
	case klondike.Waste:
		return p.Talon.Top()
	case klondike.Foundation:
		return cards.New(max(p.Foundations[c.suit], cards.Ace), c.suit), p.Foundations[c.suit] != 0
	default:
		faceUp := p.Tableau[c.pile].FaceUp()
		if len(faceUp) == 0 {
			return 0, false
		}
		return faceUp[max(0, len(faceUp)-1-c.cards)], true
	}
}

func (v *View) cursorRect() scene.Rect {
	if card, ok := v.cursorCard(); ok {
		return v.table.extent(&v.spots, v.game.Position(), card)
	}
	return v.table.at(v.table.origin(v.cursor))
}

func (v *View) describeCursor(f *widget.Frame) string {
	if !f.Keyboard() {
		return f.T("klondike.name")
	}
	if v.cursor.pile == klondike.Stock {
		return f.F("klondike.stock", locale.Args{"Count": len(v.game.Position().Talon.Stock())})
	}
	contents := f.T("klondike.empty")
	if card, ok := v.cursorCard(); ok {
		contents = wording.In(f.Printer).Cards(run(v.game.Position(), card))
	}
	return f.F("klondike.pile", locale.Args{"Pile": wording.In(f.Printer).Pile(v.cursor.pile), "Cards": contents})
}

func (v *View) boardKey(f *widget.Frame, key input.Key) bool {
	if dx, dy, ok := key.Arrow(); ok {
		v.moveCursor(dx, dy)
		return true
	}
	if key != input.Enter && key != input.Space {
		return false
	}
	card, onCard := v.cursorCard()
	switch {
	case v.cursor.pile == klondike.Stock:
		v.act(f, klondike.Draw)
	case !v.hand.holding && onCard:
		v.pickUp(card)
	case !v.hand.holding:
	case v.spots[v.hand.card].pile == v.cursor.pile:
		v.playBest(f, v.hand.card)
	case v.cursor.pile == klondike.Waste:
		v.putDown()
	default:
		v.act(f, klondike.Action{Card: v.hand.card, To: v.cursor.pile})
		v.cursor.cards = 0
	}
	return true
}

// moveCursor goes up and down a column's face-up cards, and from there to the nearest pile in that direction.
func (v *View) moveCursor(dx, dy int) {
	if c := &v.cursor; c.pile.IsColumn() && dy != 0 && !v.hand.holding {
		last := len(v.game.Position().Tableau[c.pile].FaceUp()) - 1
		if next := min(c.cards, last) - dy; next >= 0 && next <= last {
			c.cards = next
			return
		}
	}
	from, bestCost := v.table.origin(v.cursor), math.Inf(1)
	for _, stop := range stops() {
		offset := v.table.origin(stop).Sub(from)
		ahead, aside := offset.X*float64(dx)+offset.Y*float64(dy), math.Abs(offset.X*float64(dy)+offset.Y*float64(dx))
		if dx != 0 {
			aside *= 20 // keep to the row while it has more
		}
		if ahead > 1 && ahead+aside < bestCost {
			v.cursor, bestCost = stop, ahead+aside
		}
	}
}

func (v *View) shortcut(f *widget.Frame, key input.Key) bool {
	number, isDigit := key.Digit()
	card, onCard := v.cursorCard()
	if v.hand.holding {
		card, onCard = v.hand.card, true
	}
	switch {
	case key == "d":
		v.act(f, klondike.Draw)
	case key == "w":
		v.cursor = cursor{pile: klondike.Waste}
		f.ShowFocus()
	case key == "f" && onCard && f.Keyboard():
		v.act(f, klondike.Action{Card: card, To: klondike.Foundation})
	case key == "a":
		v.finish(f)
	case isDigit && number >= 1 && number <= int(klondike.Columns):
		v.cursor = cursor{pile: klondike.Pile(number - 1)}
		f.ShowFocus()
		if v.hand.holding {
			v.act(f, klondike.Action{Card: card, To: v.cursor.pile})
		}
	case key == input.Escape && (v.hand.holding || v.coach.pointing):
		v.putDown()
		v.forget()
	default:
		return false
	}
	return true
}
