package plans

import (
	"math/bits"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
)

// shift moves the top cards of a column, which are in order of rank, to another.
type shift struct {
	from, to spider.Pile
	cards    uint8
}

// piles is a bit for each column.
type piles uint16

func (s piles) first() spider.Pile { return spider.Pile(bits.TrailingZeros16(uint16(s))) }

// shifts finds those that are worth a thought, and offers each with the two columns that it leaves.
//
// With e empty columns, 2^e runs can move as one. Wherever a run has a parent on top of another column, it can
// wait there with all that lies on it, so the count starts again.
func (x *Planner) shifts(n *node) {
	var tops, kings [cards.King + 2]piles
	for pile, id := range n.columns {
		c := &x.columns[id]
		if tops[c.low] |= 1 << pile; c.high == cards.King {
			kings[c.low] |= 1 << pile
		}
	}
	empty := tops[0]
	room := 1 << bits.OnesCount16(uint16(empty))
	for from, id := range n.columns {
		if id == emptyColumn {
			continue
		}
		from, top := spider.Pile(from), x.columns[id]
		x.splits(n, from, top, &tops)
		x.carried = x.carried[:0]
		for c, size, stretch, most := top, uint8(0), 1, 1; most <= room; {
			x.carried, size = append(x.carried, run{c.head, c.length()}), size+c.length()
			parents := tops[c.high+1]
			for to := parents; to != 0; to &= to - 1 {
				x.offer(n, shift{from, to.first(), size}, c.below)
			}
			if 2*most <= room && c.below != emptyColumn {
				x.offer(n, shift{from, empty.first(), size}, c.below)
			}
			if !c.linked {
				break
			}
			if top.low == cards.Ace { // waiting on a king's run could finish it
				parents &^= kings[c.high+1]
			}
			if stretch++; parents != 0 {
				stretch = 1
			}
			c, most = x.columns[c.below], max(most, stretch)
		}
	}
}

// splits offers the lower part of a run to a longer one of its suit, and its top card to an empty column that nothing else can fill.
func (x *Planner) splits(n *node, from spider.Pile, top column, tops *[cards.King + 2]piles) {
	split := func(to spider.Pile, size uint8) {
		x.carried = append(x.carried[:0], run{top.head - cards.Card(top.length()-size), size})
		rest, _ := x.push(top.below, top.head, top.length()-size)
		x.offer(n, shift{from, to, size}, rest)
	}
	for rank := top.low; rank < top.high; rank++ {
		for to := tops[rank+1]; to != 0; to &= to - 1 {
			if c := &x.columns[n.columns[to.first()]]; c.high > top.high && c.head.Suit() == top.head.Suit() {
				split(to.first(), uint8(rank-top.low)+1)
			}
		}
	}
	if tops[0] != 0 && x.shown.deals > 0 && top.high > top.low && n.counted.runs() < int(spider.Columns) {
		split(tops[0].first(), 1)
	}
}

// speller turns shifts into actions, by playing them.
type speller struct {
	spider.Position
	line []spider.Action
}

func (s *speller) play(a spider.Action) {
	s.line = append(s.line, a)
	_ = s.Apply(a) // the planner offers only what is legal
}

func (s *speller) shift(m shift) {
	up := s.FaceUp(m.from)
	var heads []cards.Card // from the top run down
	for rest := up[len(up)-int(m.cards):]; len(rest) > 0; {
		top := spider.TopRun(rest)
		heads, rest = append(heads, top[0].Face()), rest[:len(rest)-len(top)]
	}
	var spare piles
	for pile := range spider.Columns {
		if len(s.Cards(pile)) == 0 && pile != m.to {
			spare |= 1 << pile
		}
	}
	s.carry(heads, m.from, m.to, spare, up[len(up)-1].Face().Rank() == cards.Ace)
}

// carry moves runs, given by their heads. It lets the upper ones wait on a parent if there is one, and else in a spare column.
func (s *speller) carry(heads []cards.Card, from, to spider.Pile, spare piles, endsInAce bool) {
	if len(heads) == 1 {
		s.play(spider.Action{Card: heads[0], From: from, To: to})
		return
	}
	for count := len(heads) - 1; count > 0; count-- {
		for pile := range spider.Columns {
			top, occupied := s.Top(pile)
			if occupied && pile != from && pile != to && top.Rank() == heads[count-1].Rank()+1 && (!endsInAce || s.Movable(pile)[0].Face().Rank() != cards.King) {
				s.carry(heads[:count], from, pile, spare, endsInAce)
				s.carry(heads[count:], from, to, spare, false)
				s.carry(heads[:count], pile, to, spare, endsInAce)
				return
			}
		}
	}
	count, waiting, rest := len(heads)/2, spare.first(), spare&(spare-1)
	s.carry(heads[:count], from, waiting, rest, endsInAce)
	s.carry(heads[count:], from, to, rest, false)
	s.carry(heads[:count], waiting, to, rest, endsInAce)
}
