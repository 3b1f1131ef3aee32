// Package view shows a game of Klondike and turns input into its moves.
package view

import (
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/wording"
	"mulligan/internal/play"
	"mulligan/internal/timeline"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/sound"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// View is a board.View for Klondike.
type View struct {
	game *play.Klondike
	host board.Host

	table  table
	spots  spots // of the step shown
	shown  timeline.Node
	motion motion

	hand    hand
	grabbed timeline.Node // the step shown when the pointer went down
	cursor  cursor
	coach   coach
}

// New returns the view of a game.
func New(game *play.Klondike, host board.Host) *View {
	v := &View{game: game, host: host, shown: game.Here()}
	v.forget()
	return v
}

// Palette implements board.View.
func (v *View) Palette(p *theme.Palette) *theme.Palette { return p.Table }

// Marks implements board.View.
func (v *View) Marks(f *widget.Frame) play.Mark {
	if f.Prefs.ShowVerdict {
		return play.Fatal
	}
	return 0
}

// Draw implements board.View.
func (v *View) Draw(f *widget.Frame, room board.Room, shown timeline.Node, mode board.Mode) board.Areas {
	l := arrange(room)
	if mode == board.Playing {
		v.think(f)
		shown = v.game.Here() // a rescue may just have moved it
	} else {
		v.hand = hand{}
	}
	position := v.game.At(shown)
	v.place(f, l.Board, shown)
	l.SettlesAt = v.motion.ends
	v.drawFacts(f, l.facts, shown)
	if mode == board.Hidden {
		return l.Areas
	}
	t := &v.table
	f.Clipped(l.Board.Inset(0, -widget.Gap/2), func() {
		t.drawPlaces(f, position)
		t.drawCards(f, v.restingPoses(f))
		t.drawStockCount(f, len(position.Talon.Stock()))
	})
	if mode == board.Playing {
		state := f.Add(widget.Control{
			ID: "board", Label: v.describeCursor(f), Rect: l.Board, Home: true,
			Gesture: func(g widget.Gesture) { v.gesture(f, g) },
			Key:     func(key input.Key) bool { return v.boardKey(f, key) },
		})
		f.OnKey(func(key input.Key) bool { return v.shortcut(f, key) })
		v.drawCoach(f)
		v.drawHand(f)
		if state.Focused {
			t.ring(f, v.cursorRect(), f.Theme.Ink)
		}
	}
	return l.Areas
}

// place works out where the cards of a step belong, and sets them moving there.
func (v *View) place(f *widget.Frame, area scene.Rect, shown timeline.Node) {
	deck := art.Deck{FourColour: f.Prefs.FourColour, HighContrast: f.Theme.Outlined}
	t := newTable(area, f.Scale, deck, f.Prefs.LeftHanded)
	t.suit(v.game.At(shown))
	first, resized := v.table == table{}, t.card != v.table.card || t.columns != v.table.columns
	v.table = t
	v.spots = t.spots(v.game.At(shown))
	if resized {
		v.motion.snap(&v.spots)
	}
	if first && !v.game.Started() {
		v.motion.deal(f, t.stock, &v.spots)
	}
	var delays map[cards.Card]time.Duration
	if shown != v.shown {
		if v.game.Tree().Parent(shown) == v.shown {
			delays = staggered(v.game.Move(shown))
		}
		v.shown, v.hand = shown, hand{}
	}
	v.motion.follow(f, &v.spots, delays)
}

// act plays an action, or says why not.
func (v *View) act(f *widget.Frame, a klondike.Action) {
	move := klondike.NewMove(a)
	if f.Prefs.AutoPlay {
		move = v.game.Position().WithAutoPlay(a)
	}
	v.play(f, move)
}

func (v *View) play(f *widget.Frame, move klondike.Move) {
	v.hand = hand{}
	switch err := v.game.Play(move); {
	case err != nil:
		v.refuse(f.Error(err))
	case move.At(0) == klondike.Draw:
		v.host.Sound(sound.Draw)
	case move.At(move.Len()-1).To == klondike.Foundation:
		v.host.Sound(sound.Foundation)
	default:
		v.host.Sound(sound.Place)
	}
}

func (v *View) refuse(why string) {
	v.host.Sound(sound.Refuse)
	v.host.Say(widget.Problem(why))
}

// playBest makes a card's best move, or says why it has none.
func (v *View) playBest(f *widget.Frame, card cards.Card) {
	if a, ok := v.game.Position().BestAction(card); ok {
		v.act(f, a)
		return
	}
	v.hand = hand{}
	v.refuse(wording.In(f.Printer).NoMove(v.game.Position(), card))
}
