package table

import (
	"maps"
	"math"

	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// layout is the size of the cards and the place of every pile.
type layout struct {
	area    scene.Rect
	card    scene.Point
	deck    art.Deck
	origins map[PileID]scene.Point // of each pile's first card
	fan     scene.Point            // from one card of a waste to the next
	bottom  float64                // of the columns
}

const (
	compactBelow = 70.0   // a narrower card gets the large index, whatever the player's choice
	tabletWidth  = 1100.0 // and so does an upright table up to this width
	phoneWidth   = 500.0  // a narrower table is held in one hand
	longestFan   = 3

	// In card heights: the least that shows of a face-down card, and of a column's top card.
	leastFaceDown = 0.025
	leastOfTop    = 0.67

	rankPart = 0.9 // of the large index; the rest is the margin under it

	sideGap = 0.3 // between the columns and the piles beside them, in slots
)

// groups are the piles by where they lie.
type groups struct{ near, far, columns []PileID }

func groupsOf(piles []Pile) groups {
	return groups{onSide(piles, Near), onSide(piles, Far), onSide(piles, Middle)}
}

// slotsAbove is the width of the table, in piles, with one row above the columns.
func (g groups) slotsAbove() float64 { return float64(max(len(g.columns), len(g.near)+len(g.far))) }

// slotsBeside is the same with two rows on each side of them.
func (g groups) slotsBeside() float64 {
	return float64(inTwoRows(g.near)+len(g.columns)+inTwoRows(g.far)) + 2*sideGap
}

func inTwoRows(piles []PileID) int { return (len(piles) + 1) / 2 }

// inCards is the height of such a column, squeezed as far as every index can be read.
func (h Height) inCards() float64 {
	return float64(h.FaceDown)*leastFaceDown + float64(h.FaceUp-1)*float64(art.Deck{}.IndexHeight()) + leastOfTop
}

// newLayout puts the other piles in a row above the columns or, in a low window, beside them.
func newLayout(area scene.Rect, scale float64, state State, look Look) layout {
	g, tallest := groupsOf(state.Piles), state.Tallest.inCards()
	apart := 1.1
	if area.W < 40*g.slotsAbove() { // the ranks need all the width that there is
		apart = 1.05
	}
	above := min(area.W/(g.slotsAbove()*apart), area.H/(tallest+1.22)/art.CardAspect)
	beside := min(area.W/(g.slotsBeside()*1.095), area.H/max(tallest+0.2, 2.7)/art.CardAspect)
	low := area.H < 400 && beside > above*1.15
	width := above
	if low {
		width = beside
	}
	width = max(1, math.Floor(width*scale)) / scale
	l := layout{
		area: area, bottom: area.Bottom(), origins: map[PileID]scene.Point{},
		card: scene.Point{X: width, Y: math.Round(width*scale*art.CardAspect) / scale},
		deck: art.Deck{Pattern: look.Back, FourColour: look.FourColour, Compact: look.LargeIndex || width < compactBelow || area.W < min(area.H, tabletWidth)},
	}
	below := !low && look.StockBelow && area.W < phoneWidth && len(ofKind(state.Piles, Stock)) > 0
	if low {
		l.layBeside(g)
	} else {
		l.layInRow(g, below)
	}
	if look.LeftHanded != below { // at the bottom, the stock goes to the side of the thumb
		l.mirror(g)
	}
	return l
}

// slots gives the left edge of a card in each of some places across the table.
func (l *layout) slots(count float64) func(index float64) float64 {
	pitch := min((l.area.W-widget.Gap)/count, l.card.X*1.28)
	return func(index float64) float64 { return l.area.Centre().X + (index-(count-1)/2)*pitch - l.card.X/2 }
}

func (l *layout) layInRow(g groups, below bool) {
	count, margin, gap := g.slotsAbove(), l.card.Y*0.06, max(l.card.Y*0.14, 12)
	x := l.slots(count)
	row, columns := l.area.Y+margin, l.area.Y+margin+l.card.Y+gap
	if below {
		row, columns = l.area.Bottom()-margin-l.card.Y, l.area.Y+margin
		l.bottom = row - gap/2
	}
	l.fan = scene.Point{X: l.card.X * 0.42}
	pitch := x(1) - x(0)
	if float64(len(g.near)+len(g.far)) == count { // each side closes up, or the two would look like one row
		pitch = min(pitch, l.card.X+1)
	}
	for i, id := range g.near {
		l.origins[id] = scene.Point{X: x(0) + pitch*float64(i), Y: row}
	}
	for i, id := range g.far {
		l.origins[id] = scene.Point{X: x(count-1) - pitch*float64(len(g.far)-1-i), Y: row}
	}
	for i, id := range g.columns {
		l.origins[id] = scene.Point{X: x((count-float64(len(g.columns)))/2 + float64(i)), Y: columns}
	}
}

func (l *layout) layBeside(g groups) {
	x, top := l.slots(g.slotsBeside()), l.area.Y+2
	block := func(piles []PileID, across int, first float64) {
		for i, id := range piles {
			l.origins[id] = scene.Point{X: x(first + float64(i%across)), Y: top + float64(i/across)*l.card.Y*1.1}
		}
	}
	l.fan = scene.Point{Y: l.index()}
	first := float64(inTwoRows(g.near)) + sideGap
	block(g.near, inTwoRows(g.near), 0)
	block(g.columns, len(g.columns), first)
	block(g.far, inTwoRows(g.far), first+float64(len(g.columns))+sideGap)
}

// mirror swaps the near and the far side. Columns keep their order, and a waste still fans
// to the right, to keep its indexes in view.
func (l *layout) mirror(g groups) {
	var span scene.Rect
	for _, id := range g.columns {
		span = span.Union(l.place(id))
	}
	for id, origin := range l.origins {
		switch id.Kind {
		case Column:
			origin.X += span.Mirror(l.area).X - span.X
		case Waste:
			origin.X = l.at(origin).Mirror(l.area).X - (longestFan-1)*l.fan.X
		default:
			origin.X = l.at(origin).Mirror(l.area).X
		}
		l.origins[id] = origin
	}
}

// isCrowded reports whether a column is too long to show the large index. Its covered cards then have the small one, which needs less.
func (l *layout) isCrowded(column *Pile) bool {
	_, up := l.spacing(column)
	return l.deck.Compact && column.ID.Kind == Column && up < rankPart*l.index()
}

func (l *layout) sameAs(other *layout) bool {
	return l.card == other.card && maps.Equal(l.origins, other.origins)
}

// at is the card whose corner is at a point.
func (l *layout) at(p scene.Point) scene.Rect { return scene.At(p, l.card) }

// place is where a pile's first card lies.
func (l *layout) place(id PileID) scene.Rect { return l.at(l.origins[id]) }

func (l *layout) radius() float64 { return l.card.X * art.CardRadius }

// index is how much of a card must show for it to be read.
func (l *layout) index() float64 { return l.card.Y * float64(l.deck.IndexHeight()) }

// spacing is how much shows of each face-down and face-up card. A long column gives
// up first its face-down spacing, then its face-up spacing, and last its top card's lower part.
func (l *layout) spacing(column *Pile) (down, up float64) {
	hidden, covered := float64(column.FaceDown), float64(max(0, len(column.faceUp())-1))
	room := l.bottom - l.origins[column.ID].Y - l.card.Y
	down, up = l.card.Y*0.1, l.index()+l.card.Y*0.09
	if l.deck.Compact {
		// A compact card has a second suit under its rank, which looks best whole or not at all.
		down, up = l.card.Y*0.13, l.index()
		if tall := room / l.card.Y; tall > 3.4 { // an upright phone has height to spend
			down, up = l.card.Y*scene.Clamp(tall/36, 0.13, 0.22), l.card.Y*scene.Clamp(tall/12, 0.47, 0.68)
		}
	}
	if hidden > 0 {
		down = scene.Clamp((room-covered*up)/hidden, l.card.Y*leastFaceDown, down)
	}
	if covered > 0 {
		left := room - hidden*down
		up = scene.Clamp(left/covered, min(l.index(), (left+l.card.Y-l.index())/covered), up)
	}
	return down, max(up, 0)
}

// zone is where a card may be dropped for a pile: a column reaches to the bottom, and a waste takes in its fan.
func (l *layout) zone(pile *Pile) scene.Rect {
	r := l.place(pile.ID)
	if pile.ID.Kind == Column {
		r.H = max(r.H, l.bottom-r.Y)
		return r
	}
	return r.Union(r.Move(l.fan.Times(float64(max(0, len(pile.showing())-1)))))
}

// dealer is where the cards are dealt from: the stock, or else the middle of the near edge.
func (l *layout) dealer(piles []Pile) scene.Point {
	if stocks := ofKind(piles, Stock); len(stocks) > 0 {
		return l.origins[stocks[0]]
	}
	return scene.Point{X: l.area.Centre().X - l.card.X/2, Y: l.area.Bottom() - l.card.Y}
}
