package coach

import "mulligan/internal/games/sudoku"

// findFinnedFish finds a fish spoiled only by fins: extra places on its base lines, all in
// one box. Either a fin is true or the fish holds, so what both rule out is false.
// A sashimi fish, whose body lacks a corner in the fins' box, is the same argument.
func findFinnedFish(s *search) {
	for lines := 2; lines <= 4; lines++ {
		size := 20 * (lines - 2)
		if !s.wants(size) || s.cancelled() {
			return
		}
		// Three crossing lines pass through the fins' box, and one of them must be a cover line.
		s.eachFishBase(lines, lines+2, func(n net) {
			reached := n.cover
			for finned := reached; finned != 0; finned = (finned - 1) & reached {
				n.cover = reached &^ finned
				if n.cover.len() == lines && s.mayShareBox(finned) {
					s.addFinnedFish(n, size)
				}
			}
		})
	}
}

// mayShareBox is a quick test of whether some parallel lines can all cross one box.
func (g *geometry) mayShareBox(lines slots) bool {
	tall, _ := g.layout.BoxSize()
	return tall != 3 || lines.first()/3 == lines.last()/3
}

func (s *search) addFinnedFish(n net, size int) {
	base, cover := s.netCells(n)
	fins := base.AndNot(cover).And(s.places[n.digit])
	if !s.within(fins, s.houseOf(fins.First(), sudoku.Box)) {
		return
	}
	for line := range n.base.all() {
		if s.options[placeOf(n.digit, n.kind.House(line))]&n.cover == 0 {
			return // a line of nothing but fins is a case of claiming
		}
	}
	step := s.fishStep(n, fins)
	step.size = size + fins.Len() - 1
	s.add(step)
}
