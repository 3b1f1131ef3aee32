package coach

// findALSXYWings finds an XY-wing whose three cells are almost locked sets: a chain of three sets.
// The middle one must hold one of two digits, and each makes an outer set hold the same third digit.
func findALSXYWings(s *search) { setGraph(s).walker(3, true).addChains() }
