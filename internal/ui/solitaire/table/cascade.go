package table

import (
	"math"
	"math/rand/v2"
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/theme"
	"mulligan/internal/ui/widget"
)

// One card flies at a time and its trail never moves, so a frame differs from the last by about
// one card, and only that is repainted. Sweeping the trails away now and then keeps the layers few.
const (
	cascadeStep   = time.Second / 60 // between two prints of a card
	cascadeFrame  = 2 * cascadeStep
	cardsPerSweep = 12
)

// Cascade bounces the cards off the foundations that Draw has just shown, kings first, each leaving a trail.
// It draws the moment at some time from the start, and asks for frames until the last card has gone.
func (t *Table) Cascade(f *widget.Frame, elapsed time.Duration) {
	if f.Still {
		return
	}
	order, due := t.cascadeOrder(), int(elapsed/cascadeStep)
	for first := 0; first < len(order); first += cardsPerSweep {
		var trails [][]scene.Point
		prints := 0
		for _, card := range order[first:min(first+cardsPerSweep, len(order))] {
			trails = append(trails, t.layout.bounce(card, t.spots[card].at))
			prints += len(trails[len(trails)-1])
		}
		if due >= prints {
			due -= prints
			continue
		}
		f.Clipped(t.layout.area, func() { t.drawTrails(f, order, first, trails, due) })
		f.WakeIn(cascadeFrame)
		return
	}
}

// cascadeOrder lists the cards on the foundations, rank by rank from the top.
func (t *Table) cascadeOrder() []cards.Piece {
	var order []cards.Piece
	for depth := int(cards.Count) * 2; depth >= 0; depth-- {
		for _, id := range ofKind(t.piles, Foundation) {
			if pile := t.pile(id); depth < len(pile.Cards) {
				order = append(order, pile.Cards[depth])
			}
		}
	}
	return order
}

// drawTrails draws so many prints of the trails, which belong to the cards of an order from first on.
func (t *Table) drawTrails(f *widget.Frame, order []cards.Piece, first int, trails [][]scene.Point, prints int) {
	for _, gone := range order[max(0, first-len(ofKind(t.piles, Foundation))):first] {
		t.drawUncovered(f, gone)
	}
	for i, trail := range trails {
		if prints <= 0 {
			return
		}
		card := order[first+i]
		t.drawUncovered(f, card)
		for _, at := range trail[:min(prints, len(trail))] {
			t.layout.printFace(f, card, at)
		}
		prints -= len(trail)
	}
}

// drawUncovered paints over a card on a foundation with what lies under it.
func (t *Table) drawUncovered(f *widget.Frame, card cards.Piece) {
	s := t.spots[card]
	if at := s.at; s.depth > 0 {
		t.layout.printFace(f, t.pile(s.pile).Cards[s.depth-1], at)
	} else {
		f.Fill(t.layout.at(at).Inset(-1, -1), t.layout.radius(), f.Theme.Surface)
	}
}

// printFace paints a card with no shadow.
func (l *layout) printFace(f *widget.Frame, card cards.Piece, at scene.Point) {
	f.Paint(scene.Shape{Kind: scene.Face, Card: card.Face(), Deck: l.deck, Rect: l.at(at), Width: l.card.X, Colour: theme.White})
}

// bounce is a card's path from a point until it leaves by the further side, the same every time.
func (l *layout) bounce(card cards.Piece, from scene.Point) []scene.Point {
	const stepsToFall, springiness = 17, 0.78
	random := rand.New(rand.NewPCG(uint64(card), 0))
	floor, height := l.area.Bottom()-l.card.Y, max(1, l.area.H-l.card.Y)
	gravity := 2 * height / (stepsToFall * stepsToFall)
	rise := (from.Y - l.area.Y) * (0.5 + 0.5*random.Float64())
	speed := scene.Point{X: max(l.area.W, 1) / (65 + 55*random.Float64()), Y: -math.Sqrt(2 * gravity * max(rise, 0))}
	if from.X+l.card.X/2 > l.area.Centre().X-l.card.X {
		speed.X = -speed.X
	}
	var path []scene.Point
	for at := from; at.X+l.card.X > l.area.X && at.X < l.area.Right(); at = at.Add(speed) {
		speed.Y += gravity
		if at.Y >= floor && len(path) > 0 {
			at.Y, speed.Y = floor, -math.Abs(speed.Y)*(springiness-0.15*random.Float64())
		}
		path = append(path, at)
	}
	return path
}
