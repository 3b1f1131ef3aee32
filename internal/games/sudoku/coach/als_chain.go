package coach

// findALSChains finds an XY-chain whose cells are almost locked sets. A set that loses one digit
// holds all its others, and takes one of those from the next set.
func findALSChains(s *search) { setGraph(s).walker(3, false).addChains() }

// setGraph has only sets for strong links. A cell with two candidates is the smallest set.
func setGraph(s *search) *graph {
	g := newGraph(s)
	g.linkCells(true)
	g.linkSets()
	g.linkWeakly()
	return g
}
