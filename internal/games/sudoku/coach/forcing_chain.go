package coach

import (
	"math"
	"math/bits"

	"mulligan/internal/games/sudoku"
)

// findForcingChains assumes a candidate and follows the singles that it forces to a
// contradiction, which proves it false. If singles refute no candidate, it allows
// assumptions within assumptions, and those can refute any false candidate.
func findForcingChains(s *search) {
	p := prover{search: s}
	var all []Candidate
	for cell := range sudoku.Cells {
		all = append(all, s.open(cell.Set(), sudoku.AllDigits)...)
	}
	if !s.addRefutations(all, p.refuteBySingles) {
		s.addRefutations(s.tightest(), p.refute)
	}
}

// addRefutations offers the refutations, or just the best value for its length:
// removing one of two options leads straight to a digit, one of five does not.
func (s *search) addRefutations(candidates []Candidate, refute func(*Board, Candidate) refutation) (found bool) {
	var best *Branch
	bestCost := math.MaxInt
	for _, c := range candidates {
		if s.cancelled() {
			return false
		}
		r := refute(s.Board, c)
		if r.branch == nil {
			continue
		}
		if s.keepAll {
			s.add(forcingStep(s.Board, r.branch))
		}
		if rivals := s.fewestOptions(c) - 1; r.branch.length()*rivals*rivals < bestCost {
			best, bestCost = r.branch, r.branch.length()*rivals*rivals
		}
	}
	if best != nil && !s.keepAll {
		s.add(forcingStep(s.Board, best))
	}
	return best != nil
}

// fewestOptions is the size of the smallest choice that c belongs to.
func (b *Board) fewestOptions(c Candidate) int {
	fewest := 9
	for _, seat := range seats.at(c) {
		fewest = min(fewest, b.options[seat.choice].len())
	}
	return fewest
}

// length counts the branch's assumptions and inferences, those of inner branches too.
func (b *Branch) length() int {
	length := 0
	b.walk(func(inner *Branch) { length += 1 + len(inner.Inferences) })
	return length
}

func (b *Branch) walk(visit func(*Branch)) {
	visit(b)
	for _, inference := range b.Inferences {
		if inference.Refuted != nil {
			inference.Refuted.walk(visit)
		}
	}
}

// forcingStep draws the outermost branch. Keys are the assumption and what it forces,
// Others the candidates that fall on the way, and Cover has the contradiction if it is in a house.
func forcingStep(b *Board, branch *Branch) Step {
	step := Step{
		Digits: branch.Assume.Digit.Set(), Branch: branch, Keys: []Candidate{branch.Assume}, Remove: []Candidate{branch.Assume},
		size: 35 * max(bits.Len(uint(branch.length()))-3, 0),
	}
	for _, inference := range branch.Inferences {
		if inference.Refuted != nil {
			step.Others = append(step.Others, inference.Candidate)
			continue
		}
		if fall, ok := latestFall(b, step.Keys, inference.Choice, inference.Candidate); ok {
			step.Links = append(step.Links, fall, Link{fall.To, inference.Candidate, true})
			step.Others = append(step.Others, fall.To)
		}
		step.Keys = append(step.Keys, inference.Candidate)
	}
	if fall, ok := latestFall(b, step.Keys, branch.Impossible, Candidate{}); ok {
		step.Links, step.Others = append(step.Links, fall), append(step.Others, fall.To)
	}
	for _, key := range step.Keys {
		step.Cells = step.Cells.With(key.Cell)
	}
	if cell, ok := branch.Impossible.Cell(); ok {
		step.Cells = step.Cells.With(cell)
	} else {
		_, h := branch.Impossible.Place()
		step.Cover = []sudoku.House{h}
	}
	branch.walk(func(inner *Branch) {
		step.basis = append(step.basis, inner.Impossible)
		for _, inference := range inner.Inferences {
			if inference.Refuted == nil {
				step.basis = append(step.basis, inference.Choice)
			}
		}
	})
	return step
}

// latestFall is the weak link from the latest of truths that rules out an option of the choice other than spared.
func latestFall(b *Board, truths []Candidate, choice Choice, spared Candidate) (Link, bool) {
	for i := len(truths) - 1; i >= 0; i-- {
		for slot := range b.options[choice].all() {
			if option := choice.option(slot); option != spared && conflict(truths[i], option) {
				return Link{From: truths[i], To: option}, true
			}
		}
	}
	return Link{}, false
}

func conflict(p, q Candidate) bool {
	if p.Digit == q.Digit {
		return sees(p.Cell, q.Cell)
	}
	return p.Cell == q.Cell
}
