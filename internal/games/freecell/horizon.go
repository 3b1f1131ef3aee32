package freecell

import (
	"slices"

	"mulligan/internal/cards"
)

// Horizon is the highest rank of each suit that any way of playing on gets home. It looks at no more than some
// positions, and stops once enough says so. It is a proof only if complete.
func (p Position) Horizon(positions int, enough func(tops [cards.Suits]cards.Rank) bool) (tops [cards.Suits]cards.Rank, complete bool) {
	met, waiting := map[layout]bool{p.layout(): true}, []Position{p}
	for len(waiting) > 0 {
		p, waiting = waiting[len(waiting)-1], waiting[:len(waiting)-1]
		for suit, top := range p.Foundations {
			tops[suit] = max(tops[suit], top)
		}
		if len(met) > positions || enough(tops) {
			return tops, false
		}
		for _, a := range p.Legal() {
			next, _ := p.Play(p.WithAutoPlay(a)) // a safe card at home takes no way on from any other
			if l := next.layout(); !met[l] {
				met[l], waiting = true, append(waiting, next)
			}
		}
	}
	return tops, true
}

// layout is what each card lies on. It is the same for positions that differ only in the order of their columns and cells.
type layout [cards.Count]uint8

func (p *Position) layout() (l layout) {
	const inCell, onTable, onCard = 1, 2, 3
	for _, card := range p.InCells() {
		l[card] = inCell
	}
	for pile := range Columns {
		under := uint8(onTable)
		for _, card := range p.Tableau[pile].Cards() {
			l[card], under = under, onCard+uint8(card)
		}
	}
	return l
}

// IsStuck reports a proof, among few positions, that no more cards can go home.
func (p Position) IsStuck() bool {
	const positions = 40
	_, complete := p.Horizon(positions, func(tops [cards.Suits]cards.Rank) bool { return !slices.Equal(tops[:], p.Foundations[:]) })
	return complete && !p.Won()
}

// DeadEnd plays a lost game as far as it goes, by a short way: to the most cards home that are near at hand.
func (p Position) DeadEnd() []Action {
	const positions, longest = 3000, 14
	type step struct {
		Position
		line []Action
	}
	met, steps, best, bestWorth := map[layout]bool{p.layout(): true}, []step{{Position: p}}, 0, -1
	for at := 0; at < len(steps) && at < positions; at++ {
		s := steps[at]
		// Among equals, full cells show best that the room has run out.
		if worth := s.Founded()*8 + len(s.InCells()); worth > bestWorth {
			best, bestWorth = at, worth
		}
		for _, a := range s.Legal() {
			if next, _ := s.Play(NewMove(a)); !met[next.layout()] && len(s.line) < longest {
				met[next.layout()], steps = true, append(steps, step{next, append(slices.Clip(s.line), a)})
			}
		}
	}
	return steps[best].line
}
