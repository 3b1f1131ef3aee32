package coach

// findXYChains finds chains of cells with two candidates each, which end on the digit they start with.
func findXYChains(s *search) { findChains(s, chainKind{inCells: true, fewest: 3}) }
