// Package table shows any game of cards and turns drags, taps and keys into requests for moves.
//
// In each frame a game declares its piles to [Table.Draw], and while it can be played, says to
// [Table.TakeInput] what may be lifted and dropped. The table knows no rule and changes no game.
package table

import (
	"slices"
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/locale"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// Look is how the player likes the table.
type Look struct {
	Back       art.Pattern
	Felt       theme.Felt
	LargeIndex bool // even on cards that are large enough for their pips
	FourColour bool
	LeftHanded bool
	StockBelow bool // on a phone, the stock's row lies under the columns
}

// Palette is the colours of a screen that shows the table, in the theme of a page.
func (l Look) Palette(page *theme.Palette) *theme.Palette { return page.OnFelt(l.Felt) }

// Game is what the table asks of a game. Only input calls Play, PlayBest, Draw and SendHome.
type Game struct {
	Name string // for screen readers

	// Lift says why a card cannot be picked up, or returns "".
	Lift func(cards.Piece) (refusal string)
	// Lands reports whether a move is legal, and where the card would come to lie: a
	// game may send a card dropped on any foundation to its own.
	Lands func(Move) (PileID, bool)
	// Play makes a move to a pile of any kind, or says why not.
	Play func(Move)
	// PlayBest makes the best move of a card that can be lifted, or says why it has none.
	PlayBest func(cards.Piece)
	// Draw turns the stock. A game without one leaves it nil.
	Draw func()
	// SendHome plays every card that is safe on its foundation, or says that none is.
	SendHome func()
	// Refuse tells the player why nothing happened.
	Refuse func(why string)
	// Dismiss clears the message on show.
	Dismiss func()
}

// Table is the cards' places and motion, and the player's hand and cursor. The zero value is ready.
type Table struct {
	piles  []Pile
	layout layout
	spots  spots
	motion motion

	game     Game
	playable bool // TakeInput has followed Draw
	hand     hand
	grabbed  bool // the pointer went down on the cards as they now lie
	cursor   cursor
	changed  []PileID // those that the last step gave something new to announce
}

// Draw shows the cards in an area, on their way to where a state has them.
func (t *Table) Draw(f *widget.Frame, area scene.Rect, state State, look Look) {
	t.place(f, area, state, look)
	t.playable = false
	drawLight(f, area)
	f.Clipped(area.Inset(0, -widget.Gap/2), func() {
		t.drawPlaces(f)
		t.layout.drawCards(f, t.restingPoses(f))
		t.drawStockCounts(f)
	})
}

// place works out where the cards belong, and sets them moving there.
func (t *Table) place(f *widget.Frame, area scene.Rect, state State, look Look) {
	before, old := t.spots, t.layout
	t.piles, t.layout = state.Piles, newLayout(area, f.Scale, state, look)
	t.layout.deck.HighContrast = f.Theme.Outlined
	t.spots = t.layout.spots(t.piles)
	first := len(before) != len(t.spots)
	if first || !t.layout.sameAs(&old) {
		t.motion.snap(t.spots)
	}
	var delays map[cards.Piece]time.Duration
	switch {
	case first && state.Undealt:
		t.motion.deal(f, t.layout.dealer(t.piles), t.spots)
	case !first && !t.spots.sameOrder(before):
		delays = staggered(state.Moved, before, t.spots)
		t.hand, t.grabbed, t.changed = hand{}, false, t.news(before)
	}
	t.motion.follow(f, t.spots, delays)
}

// TakeInput lets the player move the cards that Draw has just shown, and draws the hand and
// the cursor above all else. In a frame without it, call PutDown.
func (t *Table) TakeInput(f *widget.Frame, words *locale.Printer, game Game) {
	t.game, t.playable = game, true
	label := game.Name
	if f.Keyboard() {
		label = t.describeCursor(words)
	}
	state := f.Add(widget.Control{
		ID: "board", Label: label, Rect: t.layout.area, DefaultFocus: true,
		Gesture: func(g widget.Gesture) { t.gesture(f, g) },
		Key:     t.focusedKey,
	})
	f.OnKey(func(key input.Key) bool { return t.shortcut(f, key) })
	for _, id := range t.changed {
		f.Speak(t.describeTop(words, id))
	}
	t.drawHand(f)
	if state.Focused {
		t.drawCursor(f)
	}
}

// SettlesAt is when the cards come to rest.
func (t *Table) SettlesAt() time.Time { return t.motion.ends }

// pile is empty if the game has none of that name.
func (t *Table) pile(id PileID) *Pile {
	if i := slices.IndexFunc(t.piles, func(p Pile) bool { return p.ID == id }); i >= 0 {
		return &t.piles[i]
	}
	return &Pile{}
}

// CardsOn lists the cards that Draw last put on a pile.
func (t *Table) CardsOn(id PileID) []cards.Piece { return t.pile(id).Cards }

func (t *Table) has(id PileID) bool { return t.pile(id).ID == id }
