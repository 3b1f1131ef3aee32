package table

import (
	"math"
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// cursor is the keyboard's place on the table. The zero value is on the first column.
type cursor struct {
	moved PileID // zero until the player moves it
	cards int    // how many cards up from the column's top card
}

func (c cursor) pile() PileID {
	if c.moved == (PileID{}) {
		return PileID{Kind: Column}
	}
	return c.moved
}

// cursorCard is the card that Enter would pick up.
func (t *Table) cursorCard() (cards.Piece, bool) {
	faceUp := t.pile(t.cursor.pile()).faceUp()
	if len(faceUp) == 0 {
		return 0, false
	}
	return faceUp[max(0, len(faceUp)-1-t.cursor.cards)], true
}

// drawCursor rings the cursor's cards and points at them from below. While a card is held, it keeps outside the hand's rings.
func (t *Table) drawCursor(f *widget.Frame) {
	l := &t.layout
	r, width := l.place(t.cursor.pile()), l.ringWidth()
	if card, ok := t.cursorCard(); ok {
		r = t.extent(card)
	}
	gap := 0.0
	if t.hand.holding {
		gap = width + 2
	}
	l.ringAt(f, r, gap, f.Theme.Focus)
	size := width * 4
	tip := scene.Around(scene.Point{X: r.Centre().X, Y: min(r.Bottom()+gap+width+size/3, l.area.Bottom())}, size)
	pointer := scene.Shape{Kind: scene.Icon, Icon: art.IconArrowhead, Angle: -math.Pi / 2}
	pointer.Rect, pointer.Colour = tip.Inset(-2.5, -2.5), scene.Fade(theme.Black, 0.55)
	f.Paint(pointer)
	pointer.Rect, pointer.Colour = tip, f.Theme.Focus
	f.Paint(pointer)
}

// focusedKey takes the keys that need the table to have the focus.
func (t *Table) focusedKey(key input.Key) bool {
	if dx, dy, ok := key.Arrow(); ok {
		t.moveCursor(dx, dy)
		return true
	}
	if key != input.Enter && key != input.Space {
		return false
	}
	card, onCard := t.cursorCard()
	switch pile := t.cursor.pile(); {
	case pile.Kind == Stock:
		t.drawFromStock()
	case !t.hand.holding && onCard:
		t.pickUp(card)
	case !t.hand.holding:
	case t.spots[t.hand.card].pile == pile:
		t.playBest(t.hand.card)
	default:
		t.putOn(pile)
		t.cursor.cards = 0
	}
	return true
}

// putOn plays the held card to a pile. Where only a longer run that ends in it fits, that goes, which saves climbing the column.
func (t *Table) putOn(pile PileID) {
	move, column := Move{t.hand.card, pile}, t.pile(t.spots[t.hand.card].pile)
	if faceUp := column.faceUp(); column.ID.Kind == Column && pile.Kind == Column {
		for _, card := range slices.Backward(faceUp[:slices.Index(faceUp, t.hand.card)+1]) {
			if _, fits := t.game.Lands(Move{card, pile}); fits {
				move.Card = card
				break
			}
		}
	}
	t.play(move)
}

// moveCursor goes up and down a column's face-up cards, and from there to the nearest pile in that direction.
func (t *Table) moveCursor(dx, dy int) {
	if c := &t.cursor; c.pile().Kind == Column && dy != 0 && !t.hand.holding {
		last := len(t.pile(c.pile()).faceUp()) - 1
		if next := min(c.cards, last) - dy; next >= 0 && next <= last {
			c.cards = next
			return
		}
	}
	from, bestCost := t.layout.origins[t.cursor.pile()], math.Inf(1)
	for _, pile := range t.piles {
		offset := t.layout.origins[pile.ID].Sub(from)
		ahead, aside := offset.X*float64(dx)+offset.Y*float64(dy), math.Abs(offset.X*float64(dy)+offset.Y*float64(dx))
		if dx != 0 {
			aside *= 20 // keep to the row while it has more
		}
		if ahead > 1 && ahead+aside < bestCost {
			t.cursor, bestCost = cursor{moved: pile.ID}, ahead+aside
		}
	}
}

// shortcut takes the keys that work wherever the focus is.
func (t *Table) shortcut(f *widget.Frame, key input.Key) bool {
	number, isDigit := key.Digit()
	column := PileID{Column, (number + 9) % 10} // 0 is the tenth
	card, onCard := t.cursorCard()
	if t.hand.holding {
		card, onCard = t.hand.card, true
	}
	chosen := onCard && (f.Keyboard() || t.hand.holding) // the player can see which card is meant
	switch {
	case key == "d" && t.has(PileID{Kind: Stock}):
		t.drawFromStock()
	case key == "w" && t.has(PileID{Kind: Waste}):
		t.cursor = cursor{moved: PileID{Kind: Waste}}
		f.ShowFocus()
	case key == "f" && chosen:
		own, _ := t.game.Lands(Move{card, PileID{Kind: Foundation}})
		t.play(Move{card, own})
	case key == "c" && chosen && t.has(PileID{Kind: Cell}):
		t.play(Move{card, t.firstEmpty(Cell)})
	case key == "e":
		t.PutDown()
		t.game.SendHome()
	case isDigit && t.has(column):
		t.cursor = cursor{moved: column}
		f.ShowFocus()
		if t.hand.holding {
			t.putOn(column)
		}
	case key == input.Escape && t.hand.holding:
		t.putBack()
	default:
		return false
	}
	return true
}

// firstEmpty is the first pile of a kind with no cards, or else the first of them all.
func (t *Table) firstEmpty(kind Kind) PileID {
	for _, id := range ofKind(t.piles, kind) {
		if len(t.pile(id).Cards) == 0 {
			return id
		}
	}
	return PileID{Kind: kind}
}
