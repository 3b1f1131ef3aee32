package solver

// trio is three sets of digits for each box of a band: the cells of one of its rows, or its three
// row triads, or its three column triads. The compiler keeps a struct in registers, unlike an array.
type trio struct{ a, b, c band }

func (t trio) union() band { return t.a | t.b | t.c }

func (t trio) sum() band { return t.a + t.b + t.c }

// repeated are the digits in at least two of the sets.
func (t trio) repeated() band { return t.a&t.b | (t.a|t.b)&t.c }

// emptied is not zero if some set is empty, since taking one from it borrows.
func (t trio) emptied() band {
	return ((t.a - eachLane) | (t.b - eachLane) | (t.c - eachLane)) &^ fullBand
}

func (t trio) or(u trio) trio { return trio{t.a | u.a, t.b | u.b, t.c | u.c} }

func (t trio) rotated() trio { return trio{t.a.rotated(), t.b.rotated(), t.c.rotated()} }

// placed empties the cells that have more than one candidate.
//
// This and settled just fit the compiler's budget for inlining, which is worth a third in wasm.
func (t trio) placed() trio { return trio{t.a.placed(), t.b.placed(), t.c.placed()} }

func (b band) placed() band {
	several := (b&(b-eachLane) + fullBand) & carryBits
	return b &^ (several - several>>9)
}

// without takes from each triad the digits placed in the two others.
func (t trio) without(placed trio) trio {
	return trio{t.a &^ (placed.b | placed.c), t.b &^ (placed.a | placed.c), t.c &^ (placed.a | placed.b)}
}

// fitting keeps in each triad the digits that boxes u and v can take in the two other lines,
// one way round or the other.
func (t trio) fitting(u, v trio) trio {
	return trio{t.a & (u.b&v.c | u.c&v.b), t.b & (u.a&v.c | u.c&v.a), t.c & (u.a&v.b | u.b&v.a)}
}

// within keeps in a row of cells the digits that their triads allow.
func (t trio) within(row band, columns trio) trio {
	return trio{t.a & row & columns.a, t.b & row & columns.b, t.c & row & columns.c}
}

// settled leaves only the hidden single in each cell that has one. Twice are the digits
// that have two or more cells in the box.
func (t trio) settled(twice band) trio {
	return trio{t.a.settled(twice), t.b.settled(twice), t.c.settled(twice)}
}

func (b band) settled(twice band) band {
	hidden := (b&^twice + fullBand) & carryBits
	return b &^ (twice & (hidden - hidden>>9))
}
