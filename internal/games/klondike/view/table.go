package view

import (
	"math"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// table is the size of the cards and the place of every pile.
type table struct {
	card        scene.Point
	deck        art.Deck
	stock       scene.Point
	waste, fan  scene.Point // the waste's first card, and the offset to the next
	foundations [cards.Suits]scene.Point
	columns     [klondike.Columns]scene.Point
	bottom      float64
}

const (
	compactBelow = 70.0 // a narrower card gets the large index
	// worstColumn is the height, in cards, of the longest possible column with every index
	// readable, and the lower third of its top card out of sight.
	worstColumn = 2.7
)

// newTable puts stock and foundations above the columns or, in a low window, beside them.
func newTable(area scene.Rect, scale float64, deck art.Deck, leftHanded bool) table {
	above := min(area.W/7.7, area.H/(worstColumn+1.22)/art.CardAspect)
	beside := min(area.W/11.6, area.H/2.9/art.CardAspect)
	low := area.H < 400 && beside > above*1.15
	width := above
	if low {
		width = beside
	}
	width = max(1, math.Floor(width*scale)) / scale
	deck.Compact = width < compactBelow
	t := table{card: scene.Point{X: width, Y: math.Round(width*scale*art.CardAspect) / scale}, deck: deck, bottom: area.Bottom()}
	if low {
		t.layBeside(area)
	} else {
		t.layAbove(area)
	}
	if leftHanded {
		t.mirror(area)
	}
	return t
}

func (t *table) slots(area scene.Rect, count float64) func(index float64) float64 {
	pitch := min((area.W-widget.Gap)/count, t.card.X*1.28)
	return func(index float64) float64 { return area.Centre().X + (index-(count-1)/2)*pitch - t.card.X/2 }
}

func (t *table) layAbove(area scene.Rect) {
	x, top := t.slots(area, 7), area.Y+t.card.Y*0.06
	t.stock, t.waste, t.fan = scene.Point{X: x(0), Y: top}, scene.Point{X: x(1), Y: top}, scene.Point{X: t.card.X * 0.42}
	for suit := range cards.Suits {
		t.foundations[suit] = scene.Point{X: x(3 + float64(suit)), Y: top}
	}
	for pile := range klondike.Columns {
		t.columns[pile] = scene.Point{X: x(float64(pile)), Y: top + t.card.Y + max(t.card.Y*0.14, 12)}
	}
}

func (t *table) layBeside(area scene.Rect) {
	x, top, lower := t.slots(area, 10.6), area.Y+2, area.Y+2+t.card.Y*1.1
	t.stock, t.waste, t.fan = scene.Point{X: x(0), Y: top}, scene.Point{X: x(0), Y: lower}, scene.Point{Y: t.index()}
	for suit := range cards.Suits {
		t.foundations[suit] = scene.Point{X: x(8.6 + float64(suit%2)), Y: top + (lower-top)*float64(suit/2)}
	}
	for pile := range klondike.Columns {
		t.columns[pile] = scene.Point{X: x(1.3 + float64(pile)), Y: top}
	}
}

// mirror swaps the sides of stock and foundations. The waste still fans to the right, to keep its indexes in view.
func (t *table) mirror(area scene.Rect) {
	flip := func(p *scene.Point) { p.X = t.at(*p).Mirror(area).X }
	flip(&t.stock)
	flip(&t.waste)
	t.waste.X -= 2 * t.fan.X
	for suit := range cards.Suits {
		flip(&t.foundations[suit])
	}
	span := t.at(t.columns[0]).Union(t.at(t.columns[klondike.Columns-1]))
	for pile := range klondike.Columns {
		t.columns[pile].X += span.Mirror(area).X - span.X
	}
}

func (t *table) at(p scene.Point) scene.Rect { return scene.At(p, t.card) }

func (t *table) radius() float64 { return t.card.X * art.CardRadius }

// index is how much of a card must show for it to be read.
func (t *table) index() float64 { return t.card.Y * float64(t.deck.IndexHeight()) }

// spacing is how much shows of each face-down and face-up card. A long column gives
// up first its face-down spacing, then its face-up spacing, and last its top card's lower part.
func (t *table) spacing(pile klondike.Pile, column *klondike.Column) (down, up float64) {
	hidden, covered := float64(column.Hidden()), float64(max(0, len(column.FaceUp())-1))
	room := t.bottom - t.columns[pile].Y - t.card.Y
	down, up = t.card.Y*0.1, t.index()+t.card.Y*0.09
	if t.deck.Compact {
		// A compact card has a second suit under its rank, which looks best whole or not at all.
		if down, up = t.card.Y*0.13, t.index(); room > 5*t.card.Y {
			up = t.card.Y * 0.47
		}
	}
	if hidden > 0 {
		down = scene.Clamp((room-covered*up)/hidden, t.card.Y*0.025, down)
	}
	if covered > 0 {
		left := room - hidden*down
		up = scene.Clamp(left/covered, min(t.index(), (left+t.card.Y-t.index())/covered), up)
	}
	return down, max(up, 0)
}

// suit gives up the large index while some column is too long to show it.
func (t *table) suit(p *klondike.Position) {
	for pile := range klondike.Columns {
		if _, up := t.spacing(pile, &p.Tableau[pile]); up < t.index() {
			t.deck.Compact = false
		}
	}
}

// zone is where a card may be dropped for a pile: a whole column, or all four foundations.
func (t *table) zone(pile klondike.Pile) scene.Rect {
	if pile.IsColumn() {
		r := t.at(t.columns[pile])
		r.H = max(r.H, t.bottom-r.Y)
		return r
	}
	var all scene.Rect
	for _, p := range t.foundations {
		all = all.Union(t.at(p))
	}
	return all
}
