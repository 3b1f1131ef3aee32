package solver

// A score guesses how far a state is from the win; lower is better. It is a sum of weights.
type weights [terms]int32

// The terms of a state's score, each counted once for every card or column that it describes.
const (
	cardOut      = iota // a card that is not home
	runBuried           // a run that lies under another
	buriedBlocks        // a buried card above a lower one
	buriedPair          // a pair of buried cards with the higher above
	blocksSuit          // a buried card above a lower one of its suit
	runBlocks           // a card of a top run that is above a lower one
	coversNext          // a card above one that a foundation takes next
	coversSecond        // a card above one that a foundation takes after that
	lowBase             // a rank by which the base of a column with nothing buried is short of a king
	cellRank            // a rank of a card in a cell
	noCell              // no cell is empty
	oneCell             // one cell is empty; and so on
	twoCells
	threeCells
	noColumn // no column is empty
	oneColumn
	noRoom // no cell and no column is empty
	step   // a move made so far, other than to a foundation

	// These are counted for the last move alone.
	toHome
	toCell
	toEmpty
	cellToEmpty
	cellToColumn
	splitsRun    // it leaves part of a run behind
	sameColumn   // it takes from the column that the move before took from
	showsNext    // it uncovers a card that can go home
	showsMovable // it uncovers a run that has a card to go on
	showsParent  // it uncovers a card that a cell's card or a run can go on
	terms
)

// scorer holds weights, and the sums of them that the layout fixes.
type scorer struct {
	weights
	buried [columns][32]buriedScore
	room   [8][16]int32 // by empty cells and empty columns
}

type buriedScore struct {
	score  int32
	higher set // the cards that are higher than the lowest of those buried
}

func (sc *scorer) prepare(l *layout, w *weights) {
	sc.weights = *w
	for column := range columns {
		var sum buriedScore
		for depth := range l.height[column] {
			sc.buried[column][depth] = sum
			layer := &l.layers[column][depth]
			sum.score += w[runBuried] + w[buriedBlocks]*(layer.run&sum.higher).count()
			for run := layer.run; run != 0; run = run.rest() {
				c := run.lowest()
				lower := layer.buried & ((c &^ 3).set() - 1)
				sum.score += w[buriedPair]*lower.count() + w[blocksSuit]*min(1, (lower&(clubs<<(c%4))).count())
			}
			sum.higher |= -((layer.run.lowest() | 3).set() << 1)
		}
	}
	cells := [...]int32{w[noCell], w[oneCell], w[twoCells], w[threeCells], 0}
	for free, score := range cells {
		sc.room[free][0], sc.room[free][1] = score+w[noColumn], score+w[oneColumn]
		for empty := 2; empty <= columns; empty++ {
			sc.room[free][empty] = score
		}
	}
	sc.room[0][0] += w[noRoom]
}
