package plans

import (
	"math/bits"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
)

// feature is a row of a network. Each block of them starts at one of the constants.
type feature uint16

const (
	ranks  = 13
	stocks = 6 // from no deal left to five
	depths = 3 // in the top group, the next one, or further down

	// Of a column.
	hiddenAndGroups = 0
	hiddenAndRuns   = hiddenAndGroups + (mostHidden+1)*8
	runHead         = hiddenAndRuns + (mostHidden+1)*12
	runTail         = runHead + ranks*int(footings)*depths
	runSpan         = runTail + ranks*4
	runLength       = runSpan + ranks*ranks*2
	breakGap        = runLength + ranks*depths*2
	topGroup        = breakGap + 2*ranks*2
	topGroupRuns    = topGroup + ranks*3*3
	// Of the columns together.
	emptiesAndStock = topGroupRuns + 8*3
	allHidden       = emptiesAndStock + 5*stocks
	allGroups       = allHidden + 45
	allRuns         = allGroups + 40
	landing         = allRuns + 64
	taking          = landing + 11*2
	movesAtHand     = taking + 11*2
	bestSuit        = movesAtHand + 5*3
	secondSuit      = bestSuit + (ranks+1)*3
	// Of the cards that show, wherever they lie.
	finishedAndStock = secondSuit + ranks + 1
	surplus          = finishedAndStock + spider.AllRuns*stocks
	rankCount        = surplus + ranks*9
	suitGaps         = rankCount + ranks*9
	allFeatures      = suitGaps + 6*stocks
)

// footing is what a run lies on.
type footing int

const (
	onTable footing = iota
	onHidden
	onBreak // a card that is not of the next rank
	onParent
	footings
)

func (s *store) footing(c *column) footing {
	switch {
	case c.linked:
		return onParent
	case c.below == emptyColumn:
		return onTable
	case c.below <= mostHidden:
		return onHidden
	}
	return onBreak
}

// outline is what the features of the whole table need of one column. Masks have a bit for each rank, from bit 1.
type outline struct {
	reach   uint64 // the cards of the top group, in a mask for each suit
	ends    uint32 // the rank of the top card and, 16 bits up, that which the top group has to find
	counted counts
}

// counts is a byte each for empty columns, face-down cards, groups and runs, so that one addition sums them all.
type counts uint32

func (c counts) empties() int { return int(c & 0xff) }
func (c counts) hidden() int  { return int(c >> 8 & 0xff) }
func (c counts) groups() int  { return int(c >> 16 & 0xff) }
func (c counts) runs() int    { return int(c >> 24) }

// describe appends a column's features.
func (s *store) describe(list []feature, id columnID) ([]feature, outline) {
	var o outline
	top := &s.columns[id]
	groups, runs, underParent := 0, 0, false
	for c := top; c.low != 0; c = &s.columns[c.below] {
		depth, on, high, low := min(groups, depths-1), s.footing(c), int(c.high)-1, int(c.low)-1
		cover := depth + 1
		if underParent {
			cover = 1
		} else if c == top {
			cover = 0
		}
		list = append(list,
			feature(runHead+(high*int(footings)+int(on))*depths+depth), feature(runTail+low*4+cover),
			feature(runSpan+(high*ranks+low)*2+min(depth, 1)), feature(runLength+((high-low)*depths+depth)*2+min(int(c.hidden), 1)))
		runs, underParent = runs+1, c.linked
		if groups == 0 {
			o.reach |= (1<<(c.high+1) - 1<<c.low) << (16 * c.head.Suit())
		}
		if on == onParent {
			continue
		}
		if on == onBreak {
			list = append(list, feature(breakGap+(ranks+int(c.high)-int(s.columns[c.below].low))*2+min(depth, 1)))
		}
		if groups == 0 {
			list = append(list, feature(topGroup+(high*3+int(on))*3+min(runs, 3)-1), feature(topGroupRuns+(min(runs, 8)-1)*3+int(on)))
			if o.ends = 1 << top.low; runs == 1 && c.high != cards.King {
				o.ends |= 1 << (16 + c.high + 1)
			}
		}
		groups++
	}
	hidden := int(top.hidden)
	if o.counted = counts(hidden<<8 | groups<<16 | runs<<24); id == emptyColumn {
		o.counted = 1
	}
	return append(list, feature(hiddenAndGroups+hidden*8+min(groups, 7)), feature(hiddenAndRuns+hidden*12+min(runs, 11))), o
}

// shown is what is known of a table, apart from where its cards lie.
type shown struct {
	deals    int
	finished int
	faceUp   [cards.Count]int8
	// The tenths of the unseen cards that are of the ranks in a mask, times 256, by the mask's two bytes.
	unseenLow, unseenHigh [256]uint16
}

func (k *shown) read(p *spider.Position) {
	k.deals, k.finished, k.faceUp = p.Deals(), p.Runs(), [cards.Count]int8{}
	var seen [16]int
	for pile := range spider.Columns {
		for _, piece := range p.FaceUp(pile) {
			k.faceUp[piece.Face()]++
			seen[piece.Face().Rank()]++
		}
	}
	var share [16]uint16
	for rank, unseen := cards.Ace, max(1, p.CountUnseen()); rank <= cards.King; rank++ {
		share[rank] = uint16((spider.AllRuns - k.finished - seen[rank]) * 2560 / unseen)
	}
	for mask := 1; mask < 256; mask++ {
		rest, lowest := mask&(mask-1), bits.TrailingZeros(uint(mask))
		k.unseenLow[mask], k.unseenHigh[mask] = k.unseenLow[rest]+share[lowest], k.unseenHigh[rest]+share[8+lowest]
	}
}

func (k *shown) tenths(mask uint32) int {
	return int(k.unseenLow[mask&0xff]+k.unseenHigh[mask>>8&0xff]+128) >> 8
}

// describe appends the features of the cards that show, once some more runs of each suit have left.
func (k *shown) describe(list []feature, gone [cards.Suits]int8) []feature {
	var byRank [ranks + 1]int
	finished := k.finished
	for suit := range cards.Suits {
		gaps := 0
		for rank := range ranks {
			count := int(k.faceUp[cards.New(cards.Rank(rank+1), suit)] - gone[suit])
			if byRank[rank] += count; count == 0 {
				gaps++
			}
		}
		list, finished = append(list, feature(suitGaps+min(gaps, 5)*stocks+k.deals)), finished+int(gone[suit])
	}
	for rank := range ranks {
		list = append(list, feature(surplus+rank*9+min(max(byRank[rank]-byRank[rank+1], -3), 5)+3), feature(rankCount+rank*9+byRank[rank]))
	}
	return append(list, feature(finishedAndStock+min(finished, spider.AllRuns-1)*stocks+k.deals))
}

// across gives the features of the columns together, from the sum of their outlines.
func (k *shown) across(o outline) [9]feature {
	best, second := 0, 0
	for reach := o.reach; reach != 0; reach >>= 16 {
		count := bits.OnesCount16(uint16(reach))
		best, second = max(best, count), max(second, min(best, count))
	}
	empties, tops, wanted := o.counted.empties(), o.ends&0xffff, o.ends>>16
	return [...]feature{
		feature(emptiesAndStock + min(empties, 4)*stocks + k.deals),
		feature(allHidden + o.counted.hidden()),
		feature(allGroups + min(o.counted.groups(), 39)),
		feature(allRuns + min(o.counted.runs(), 63)),
		feature(landing + k.tenths(tops>>1)*2 + min(empties, 1)),
		feature(taking + k.tenths(wanted)*2 + min(empties, 1)),
		feature(movesAtHand + min(bits.OnesCount32(tops&wanted), 4)*3 + min(empties, 2)),
		feature(bestSuit + best*3 + min(empties, 2)),
		feature(secondSuit + second),
	}
}
