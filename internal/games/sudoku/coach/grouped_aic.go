package coach

// findGroupedAICs finds alternating inference chains in which a digit's places where two houses
// cross act as one node: "the 5 of this box is in one of these two cells".
func findGroupedAICs(s *search) {
	g := newGraph(s)
	g.linkCells(false)
	g.linkHouses(true)
	g.linkWeakly()
	g.walker(1, false).addChains()
}
