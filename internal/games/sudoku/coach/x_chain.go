package coach

// findXChains finds chains on one digit, whose strong links are conjugate pairs.
func findXChains(s *search) { findChains(s, chainKind{inHouses: true, fewest: 2}) }
