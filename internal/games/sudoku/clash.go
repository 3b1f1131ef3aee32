package sudoku

// Rule is one that an entry can break.
type Rule uint8

// The rules.
const (
	HouseRepeat Rule = iota // House holds Digit twice
	CageRepeat              // Cage holds Digit twice
	CageOver                // the digits in Cage so far make Total, which is above its sum
	CageShort               // Cage is full and makes Total, which is below its sum
)

// Clash is a broken rule. Digit is that of the cell asked about; each Rule says which other fields it fills.
type Clash struct {
	Rule  Rule
	House House
	Digit Digit
	Cage  Cage
	Total int
}

// Twins are the peers of c that hold the same digit as c.
func (l *Layout) Twins(g Grid, c Cell) CellSet {
	var twins CellSet
	if g[c] != Empty {
		for peer := range l.peers[c].All() {
			if g[peer] == g[c] {
				twins = twins.With(peer)
			}
		}
	}
	return twins
}

// Clashing are the filled cells that break a rule, givens included.
func (l *Layout) Clashing(g Grid) CellSet {
	var holding [10]CellSet
	for c := range Cells {
		holding[g[c]] = holding[g[c]].With(c)
	}
	var clashing CellSet
	for c := range Cells {
		if g[c] != Empty && !holding[g[c]].And(l.peers[c]).IsEmpty() {
			clashing = clashing.With(c)
		}
	}
	for _, cage := range l.cages {
		if _, broken := cage.missedSum(&g); broken {
			clashing = clashing.Or(cage.Cells.AndNot(holding[Empty]))
		}
	}
	return clashing
}

// Clashes are the rules that the digit in c breaks: its houses in order, then its cage.
func (l *Layout) Clashes(g Grid, c Cell) []Clash {
	var clashes []Clash
	twins := l.Twins(g, c)
	for _, h := range l.housesOf[c] {
		if !twins.And(l.houseCells[h]).IsEmpty() {
			clashes = append(clashes, Clash{House: h, Digit: g[c]})
		}
	}
	cage, caged := l.CageOf(c)
	if !caged || g[c] == Empty {
		return clashes
	}
	if !twins.And(cage.Cells).IsEmpty() {
		clashes = append(clashes, Clash{Rule: CageRepeat, Digit: g[c], Cage: cage})
	}
	if clash, broken := cage.missedSum(&g); broken {
		clash.Digit = g[c]
		clashes = append(clashes, clash)
	}
	return clashes
}

// missedSum reports whether the cage is over its sum, or full and short of it.
func (c Cage) missedSum(g *Grid) (Clash, bool) {
	clash, full := Clash{Rule: CageShort, Cage: c}, true
	for cell := range c.Cells.All() {
		clash.Total += int(g[cell])
		full = full && g[cell] != Empty
	}
	if clash.Total > c.Sum {
		clash.Rule = CageOver
	}
	return clash, c.Sum != 0 && (clash.Total > c.Sum || full && clash.Total < c.Sum)
}
