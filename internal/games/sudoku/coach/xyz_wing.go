package coach

// findXYZWings finds a wing whose pivot may be z too, so that one of all three cells is z.
func findXYZWings(s *search) { s.eachWing(3, func(w wing) { s.add(s.wingStep(w)) }) }
