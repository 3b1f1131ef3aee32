package table

import (
	"cmp"
	"math"
	"slices"
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

const (
	flightTime = 200 * time.Millisecond
	airborne   = 400 // added to the depth of a card that is on its way
)

// flight is a card's journey to where the position already has it.
type flight struct {
	from, to spot
	start    time.Time
}

// motion animates the cards. It only ever catches up with the position, and holds nothing back from input.
type motion struct {
	flights []flight // by piece
	ends    time.Time
}

// pose is how a card is drawn at one instant.
type pose struct {
	spot
	card  cards.Piece
	width float64 // as a share of the full width, while it turns over
}

func (fl flight) pose(f *widget.Frame, card cards.Piece) pose {
	progress := f.Progress(fl.start, flightTime)
	switch progress {
	case 0:
		return pose{fl.from, card, 1}
	case 1:
		return pose{fl.to, card, 1}
	}
	p := pose{fl.to, card, 1}
	left := 1 - progress
	p.at = fl.from.at.Towards(fl.to.at, 1-left*left*left)
	if fl.from.pile != fl.to.pile || fl.from.depth >= airborne {
		p.depth += airborne
	}
	if fl.from.faceUp != fl.to.faceUp {
		p.width = math.Abs(1 - 2*progress)
		p.faceUp = progress >= 0.5 == fl.to.faceUp
	}
	return p
}

// snap puts every card in its place at once.
func (m *motion) snap(to spots) {
	m.flights = make([]flight, len(to))
	for card := range to.pieces() {
		m.put(card, to[card])
	}
}

func (m *motion) put(card cards.Piece, s spot) { m.flights[card] = flight{from: s, to: s} }

// follow sends each card that is out of place on its way, after its delay.
func (m *motion) follow(f *widget.Frame, to spots, delays map[cards.Piece]time.Duration) {
	for card := range to.pieces() {
		if fl := &m.flights[card]; fl.to != to[card] {
			*fl = flight{fl.pose(f, card).spot, to[card], f.Now.Add(delays[card])}
			if end := fl.start.Add(flightTime); end.After(m.ends) && !f.Still {
				m.ends = end
			}
		}
	}
}

// poses lists all the cards, the hindmost first.
func (m *motion) poses(f *widget.Frame) []pose {
	poses := make([]pose, 0, len(m.flights))
	for card := range cards.Piece(len(m.flights)) {
		if fl := m.flights[card]; fl.to.pile != (PileID{}) {
			poses = append(poses, fl.pose(f, card))
		}
	}
	slices.SortStableFunc(poses, func(a, b pose) int { return cmp.Compare(a.layer(), b.layer()) })
	return poses
}

// staggered lets those of some cards that change piles leave one after another.
func staggered(moved []cards.Piece, from, to spots) map[cards.Piece]time.Duration {
	pause := min(130*time.Millisecond, 1600*time.Millisecond/time.Duration(max(1, len(moved))))
	delays := map[cards.Piece]time.Duration{}
	for _, card := range moved {
		if from[card].pile != to[card].pile {
			delays[card] = time.Duration(len(delays)) * pause
		}
	}
	return delays
}

// deal starts every card of the columns from one place, row by row.
func (m *motion) deal(f *widget.Frame, from scene.Point, to spots) {
	delays := map[cards.Piece]time.Duration{}
	for card := range to.pieces() {
		if s := to[card]; s.pile.Kind == Column {
			m.put(card, spot{at: from, pile: PileID{Kind: Stock}})
			delays[card] = time.Duration(s.depth*4+s.pile.Index) * 14 * time.Millisecond
		}
	}
	m.follow(f, to, delays)
}
