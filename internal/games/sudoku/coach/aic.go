package coach

// findAICs finds alternating inference chains, which mix the links of X-chains and XY-chains freely.
func findAICs(s *search) { findChains(s, chainKind{inCells: true, inHouses: true, fewest: 2}) }
