package coach

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"mulligan/internal/games/sudoku"
)

// findForcingChains assumes a candidate and follows the singles that it forces to a
// contradiction, which proves it false. If singles refute no candidate, it allows
// assumptions within assumptions, and those can refute any false candidate.
func findForcingChains(s *search) {
	p := prover{search: s}
	if !s.addRefutations(s.open(s.empty(), sudoku.AllDigits), p.refuteBySingles) {
		s.addRefutations(s.tightest(), p.refute)
	}
}

// Refute is a short way from an open candidate to a contradiction, as a forcing chain that removes it.
// It returns ErrStuck if the candidate is not open, or is true.
func Refute(ctx context.Context, b *Board, c Candidate) (Step, error) {
	s := search{Board: b, ctx: ctx, technique: ForcingChain, effort: Technique.effort}
	if b.has(c) {
		direct, thorough := prover{search: &s}, prover{search: &s, unsettled: true}
		r, other := direct.refuteBySingles(b, c), thorough.refute(b, c)
		if r.branch == nil || other.branch != nil && other.branch.length() < r.branch.length() {
			r = other
		}
		if r.branch != nil {
			s.add(b.forcingStep(r.branch))
		}
	}
	if s.err != nil {
		return Step{}, s.err
	} else if s.steps == nil {
		return Step{}, ErrStuck
	}
	return s.steps[0], nil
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
			s.add(s.forcingStep(r.branch))
		}
		if rivals := s.fewestOptions(c) - 1; r.branch.length()*rivals*rivals < bestCost {
			best, bestCost = r.branch, r.branch.length()*rivals*rivals
		}
	}
	if best != nil && !s.keepAll {
		s.add(s.forcingStep(best))
	}
	return best != nil
}

// fewestOptions is the size of the smallest choice that c belongs to.
func (b *Board) fewestOptions(c Candidate) int {
	fewest := 9
	for _, seat := range b.seatsOf(c) {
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
// Others the candidates that fall on the way, and the contradiction is in Cover or, for a cell or cage, last in Sets.
// The other Sets are the cages whose sums take part.
func (b *Board) forcingStep(branch *Branch) Step {
	step := Step{
		Digits: branch.Assume.Digit.Set(), Branch: branch, Keys: []Candidate{branch.Assume}, Remove: []Candidate{branch.Assume},
		size: 35 * max(bits.Len(uint(branch.length()))-3, 0),
	}
	for _, inference := range branch.Inferences {
		if inference.Cage.Sum > 0 && !slices.Contains(step.Sets, inference.Cage.Cells) {
			step.Sets = append(step.Sets, inference.Cage.Cells)
		}
		if !inference.Places() {
			step.Others = append(step.Others, inference.Candidate)
			continue
		}
		if fall, ok := b.latestFall(step.Keys, inference.Choice, inference.Candidate); ok {
			step.Links = append(step.Links, fall, Link{fall.To, inference.Candidate, true})
			step.Others = append(step.Others, fall.To)
		}
		step.Keys = append(step.Keys, inference.Candidate)
	}
	step.Cells = CellsAmong(step.Keys)
	b.drawContradiction(&step)
	branch.walk(func(inner *Branch) {
		step.basis = append(step.basis, reasons(inner.Impossible, inner.Cage)...)
		for _, inference := range inner.Inferences {
			if inference.Refuted == nil {
				step.basis = append(step.basis, reasons(inference.Choice, inference.Cage)...)
			}
		}
	})
	return step
}

// reasons are the choices that a move counts: those of its cage if it has one.
func reasons(choice Choice, cage sudoku.Cage) []Choice {
	if cage.Sum > 0 {
		return digitsOf(cage.Cells)
	}
	return []Choice{choice}
}

func (b *Board) drawContradiction(step *Step) {
	if cage := step.Branch.Cage; cage.Sum > 0 {
		step.Cells, step.Sets = step.Cells.Or(cage.Cells), append(step.Sets, cage.Cells)
		return
	}
	if fall, ok := b.latestFall(step.Keys, step.Branch.Impossible, Candidate{}); ok {
		step.Links, step.Others = append(step.Links, fall), append(step.Others, fall.To)
	}
	if cell, ok := step.Branch.Impossible.Cell(); ok {
		step.Cells, step.Sets = step.Cells.With(cell), append(step.Sets, cell.Set())
	} else {
		_, h := step.Branch.Impossible.Place()
		step.Cover = []sudoku.House{h}
	}
}

// latestFall is the weak link from the latest of truths that rules out an option of the choice other than spared.
func (b *Board) latestFall(truths []Candidate, choice Choice, spared Candidate) (Link, bool) {
	for i := len(truths) - 1; i >= 0; i-- {
		for slot := range b.options[choice].all() {
			if option := b.option(choice, slot); option != spared && b.conflict(truths[i], option) {
				return Link{From: truths[i], To: option}, true
			}
		}
	}
	return Link{}, false
}

func (g *geometry) conflict(p, q Candidate) bool {
	if p.Digit == q.Digit {
		return g.sees(p.Cell, q.Cell)
	}
	return p.Cell == q.Cell
}
