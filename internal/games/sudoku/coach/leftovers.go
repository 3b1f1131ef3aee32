package coach

import "mulligan/internal/games/sudoku"

// mostLeftovers is the most cells on either side that a person would compare.
const mostLeftovers = 5

// findLeftovers finds some lines at an edge of a jigsaw and as many regions that nearly cover them. Both hold
// each digit equally often, so the lines' cells outside the regions have the same digits as the regions' cells outside the lines.
//
// Houses are the lines and Cover the regions. Parts and Sets are the leftovers that lack the digits, then those that lose them.
func findLeftovers(s *search) {
	for _, kind := range lineKinds {
		all := s.ofKind[kind]
		for cut := 1; cut < len(all); cut++ {
			// The lines beyond the cut have the same leftovers, so the smaller side tells the story.
			if lines := all[:cut]; 2*cut <= len(all) {
				s.addLeftovers(lines)
			} else {
				s.addLeftovers(all[cut:])
			}
		}
	}
}

func (s *search) addLeftovers(lines []sudoku.House) {
	band := s.union(lines)
	var regions []sudoku.House
	for _, h := range s.ofKind[sudoku.Box] {
		if 2*s.cellsOf(h).And(band).Len() > s.layout.Side() {
			regions = append(regions, h)
		}
	}
	inside, outside := band.AndNot(s.union(regions)), s.union(regions).AndNot(band)
	if len(regions) != len(lines) || inside.Len() > mostLeftovers {
		return
	}
	for _, sides := range [][]sudoku.CellSet{{inside, outside}, {outside, inside}} {
		var possible sudoku.DigitSet
		for c := range sides[0].All() {
			possible |= s.Candidates(c) | s.grid[c].Set()
		}
		remove := s.open(sides[1], ^possible)
		s.add(Step{
			Digits: DigitsAmong(remove), Houses: lines, Cover: regions, Cells: inside.Or(outside), Parts: sides, Sets: sides,
			Keys: s.open(sides[0], possible), Remove: remove, size: 10 * (inside.Len() - 1), basis: digitsOf(sides[0]),
		})
	}
}
