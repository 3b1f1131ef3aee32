package solver

// sweepPortable is search.sweep in plain Go. It sweeps the bands in turn until all three rest.
func sweepPortable(from, to *board, cells *census) bool {
	*to = *from
	anywhere := trio{fullBand, fullBand, fullBand}
	columns := [3]trio{anywhere, anywhere, anywhere}
	for y, next, last, resting := 0, 1, 2, 0; resting < 3; y, next, last = next, last, y {
		changed, alive := to.sweepBand(y, &columns[y], &columns[next], &columns[last])
		if !alive {
			return false
		}
		resting++
		if changed {
			resting = 0
		}
	}
	cells.take(to)
	return true
}

// sweepBand applies the package comment's four rules to band y. Bands know of each other only by
// their column triads: it reads those of the two others, and updates its own.
func (b *board) sweepBand(y int, own, next, last *trio) (changed, alive bool) {
	top, middle, bottom := b.row(y, 0), b.row(y, 1), b.row(y, 2)
	before := top.sum() + middle.sum() + bottom.sum()

	topPlaced, middlePlaced, bottomPlaced := top.placed(), middle.placed(), bottom.placed()
	rows := trio{top.union(), middle.union(), bottom.union()}.
		without(trio{topPlaced.union(), middlePlaced.union(), bottomPlaced.union()})
	columns := top.or(middle).or(bottom).without(topPlaced.or(middlePlaced).or(bottomPlaced))

	right := rows.rotated()
	rows = rows.fitting(right, right.rotated())
	columns = columns.fitting(*next, *last)
	changed, *own = columns != *own, columns

	top, middle, bottom = top.within(rows.a, columns), middle.within(rows.b, columns), bottom.within(rows.c, columns)

	once := trio{top.union(), middle.union(), bottom.union()}
	twice := once.repeated() | top.repeated() | middle.repeated() | bottom.repeated()
	top, middle, bottom = top.settled(twice), middle.settled(twice), bottom.settled(twice)

	b.setRow(y, 0, top)
	b.setRow(y, 1, middle)
	b.setRow(y, 2, bottom)
	// Candidates only ever go, so the sum falls with any change.
	changed = changed || top.sum()+middle.sum()+bottom.sum() != before
	return changed, once.union() == fullBand && top.emptied()|middle.emptied()|bottom.emptied() == 0
}

// row is the r-th row of cells in band y.
func (b *board) row(y, r int) trio { return trio{b[3*r][y], b[3*r+1][y], b[3*r+2][y]} }

func (b *board) setRow(y, r int, cells trio) {
	b[3*r][y], b[3*r+1][y], b[3*r+2][y] = cells.a, cells.b, cells.c
}

// take counts a board that has no empty cell.
func (c *census) take(b *board) {
	for y := range 3 {
		var open, crowded band
		for p := len(b) - 1; p >= 0; p-- {
			rest := b[p][y] & (b[p][y] - eachLane)
			open = open<<1 | rest.occupied()
			// Adding a full set subtracts one without borrowing from the next lane.
			crowded = crowded<<1 | (rest & (rest + fullBand)).occupied()
		}
		c.open[y], c.crowded[y] = open, crowded
	}
}
