package coach

// findXYZWings finds a wing whose pivot may be z too, so that one of all three cells is z.
// Keys are the three z, and each link runs from the pivot to a pincer.
func findXYZWings(s *search) {
	s.eachWing(3, func(w wing) {
		cells, digits := w.pivot.Set().With(w.left).With(w.right), s.Candidates(w.pivot)
		s.add(Step{
			Digits: digits, Cells: cells, Keys: s.open(cells, w.z.Set()), Others: s.open(cells, digits&^w.z.Set()),
			Links: []Link{
				{From: Candidate{w.pivot, w.x}, To: Candidate{w.left, w.x}},
				{From: Candidate{w.pivot, w.y}, To: Candidate{w.right, w.y}},
			},
			Remove: s.seeing(cells, w.z), basis: digitsOf(cells),
		})
	})
}
