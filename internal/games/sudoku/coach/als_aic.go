package coach

// findALSAICs finds alternating inference chains with at least one almost locked set among their links.
func findALSAICs(s *search) {
	g := newGraph(s)
	g.linkCells(false)
	g.linkHouses(false)
	g.linkSets()
	g.linkWeakly()
	g.walker(1, false).addChains()
}
