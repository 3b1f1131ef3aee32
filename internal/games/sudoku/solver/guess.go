package solver

// surroundings are the cells that a cell sees, as masks for the bands of a census.
type surroundings struct {
	row     band // its row, outside its box
	column  band // its column, for the two other bands
	box     band // its box
	aligned band // the part of its box that is in its row or column
}

// around gives the surroundings of each spot of a band.
var around = func() (table [64]surroundings) {
	for at := range spot(3 * laneWidth) {
		if p := at.plane(); p < 9 {
			row, column := band(0b111)<<(p/3*3), band(0b001_001_001)<<(p%3)
			table[at] = surroundings{
				row:     row * (eachLane &^ (1 << at.shift())),
				column:  column << at.shift(),
				box:     fullLane << at.shift(),
				aligned: (row | column) << at.shift(),
			}
		}
	}
	return table
}()

// bestPair is the cell with two candidates whose digit would say the most about the open cells.
// Each open cell in its row or column counts for it, but within its box these count against
// it and the others count double: weights that were chosen for the fewest guesses on hard puzzles.
func (c *census) bestPair() (at spot, ok bool) {
	best := 0 // a score above a spot, so that max picks both without a branch
	for y := range 3 {
		own, below, above := c.open[y], c.open[(y+1)%3], c.open[(y+2)%3]
		for pairs := own &^ c.crowded[y]; pairs != 0; pairs &= pairs - 1 {
			pair := firstSpot(y, pairs)
			sees := &around[pair%64]
			score := (own & (sees.row | sees.box&^sees.aligned)).len() +
				(own&sees.box ^ sees.aligned).len() +
				(below&sees.column | (above&sees.column)<<1).len()
			best = max(best, (score+1)<<8|int(pair))
		}
	}
	return spot(best), best != 0
}

// blame counts, for each spot, the dead ends that it had a part in.
type blame [256]uint16

// worst is the open cell with the most blame for each of its candidates.
func (bl *blame) worst(b *board, cells *census) (worst spot) {
	worstWeight, worstSize := 0, 1
	for y := range 3 {
		for open := cells.open[y]; open != 0; open &= open - 1 {
			at := firstSpot(y, open)
			weight, size := 1+int(bl[at]), b.candidates(at).Len()
			if weight*worstSize > worstWeight*size {
				worst, worstWeight, worstSize = at, weight, size
			}
		}
	}
	return worst
}
