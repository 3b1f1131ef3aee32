package coach

import (
	"math"
	"slices"

	"mulligan/internal/games/sudoku"
)

// prover builds the branches of forcing chains. It records why each candidate fell,
// so that a branch keeps only the inferences that its contradiction rests on.
type prover struct {
	*search
	trail      []event           // from the outermost assumption to now
	felledBy   perCandidate[int] // one more than an index of trail; 0 if not open to begin with
	forced     []Choice          // down to one option, in the order that they got there
	impossible Choice            // down to none, if failed
	failed     bool
	unsettled  bool // the board has singles and sums of its own, which the first assumption follows too

	changed sudoku.CellSet // the cells whose cages are to be checked
	broken  event          // if its Cage has a Sum, that is the contradiction
}

// event is an assumption or an inference.
type event struct {
	Inference
	premises []int // for a refutation or a cage, the earlier events that it rests on
}

// refutation is a branch, or nil if none was found, and the events outside it that it rests on.
type refutation struct {
	branch   *Branch
	premises []int
}

func (p *prover) refuteBySingles(outer *Board, c Candidate) refutation {
	r, _ := p.probe(outer, c)
	return r
}

// probe follows the singles that c forces. It returns a refutation, if that is one, and how many there were.
func (p *prover) probe(outer *Board, c Candidate) (refutation, int) {
	b, start := *outer, len(p.trail)
	p.assume(&b, c)
	reach := len(p.trail) - start
	return p.close(start), reach
}

// refute nests as deep as it must. It fails only if cancelled, or if c leads to a full grid.
func (p *prover) refute(outer *Board, c Candidate) refutation {
	b, start := *outer, len(p.trail)
	for p.assume(&b, c); !p.failed && !p.cancelled(); {
		inner := p.refuteAny(&b)
		if inner.branch == nil {
			break
		}
		p.trail = append(p.trail, event{Inference{Candidate: inner.branch.Assume, Refuted: inner.branch}, inner.premises})
		p.fell(&b, inner.branch.Assume)
		p.propagate(&b)
	}
	return p.close(start)
}

// refuteAny refutes an option of one of the smallest choices: by singles as briefly as
// possible, or else by nesting under the one that forces most.
func (p *prover) refuteAny(b *Board) refutation {
	var best refutation
	var strongest Candidate
	shortest, furthest := math.MaxInt, 0
	for _, c := range b.tightest() {
		r, reach := p.probe(b, c)
		if r.branch != nil && len(r.branch.Inferences) < shortest {
			best, shortest = r, len(r.branch.Inferences)
		}
		if reach > furthest {
			strongest, furthest = c, reach
		}
	}
	if best.branch != nil || furthest == 0 {
		return best
	}
	return p.refute(b, strongest)
}

// tightest lists the options of the smallest choices that have several.
func (b *Board) tightest() []Candidate {
	var list []Candidate
	for size := 2; size <= 9 && list == nil; size++ {
		for choice := range choices {
			if b.options[choice].len() != size {
				continue
			}
			for slot := range b.options[choice].all() {
				if c := b.option(choice, slot); !slices.Contains(list, c) {
					list = append(list, c)
				}
			}
		}
	}
	return list
}

func (p *prover) assume(b *Board, c Candidate) {
	p.place(b, Inference{Candidate: c})
	if p.unsettled && len(p.trail) == 1 {
		p.changed = p.layout.Cells()
		for choice := range choices {
			if b.options[choice].len() == 1 {
				p.forced = append(p.forced, choice)
			}
		}
	}
	p.propagate(b)
}

// propagate goes breadth first, which keeps the way to a contradiction short. Sums come when singles run out.
func (p *prover) propagate(b *Board) {
	for i := 0; !p.failed && (i < len(p.forced) || p.checkCages(b, i)); i++ {
		if choice := p.forced[i]; b.options[choice] != 0 {
			p.place(b, Inference{Candidate: p.option(choice, b.options[choice].first()), Choice: choice})
		}
	}
	p.forced, p.changed = p.forced[:0], sudoku.CellSet{}
}

// checkCages does the sums of changed cages until they force more than so many choices, and reports whether they did.
func (p *prover) checkCages(b *Board, forced int) bool {
	for hasCages(p.layout) && !p.changed.IsEmpty() && !p.failed && len(p.forced) == forced {
		c := p.changed.First()
		cage, _ := p.layout.CageOf(c)
		if cage.Sum > 0 {
			p.checkCage(b, cage)
		}
		p.changed = p.changed.AndNot(cage.Cells).Without(c)
	}
	return len(p.forced) > forced && !p.failed
}

func (p *prover) checkCage(b *Board, cage sudoku.Cage) {
	unfit, combinations := b.fillings(b.remainder(cage))
	if unfit == nil && combinations != nil {
		return
	}
	e := event{Inference: Inference{Cage: cage}}
	for _, c := range p.open(cage.Cells, sudoku.AllDigits) {
		if !b.has(c) && b.grid[c.Cell] != c.Digit {
			e.premises = append(e.premises, *p.felledBy.at(c)-1)
		}
	}
	if combinations == nil {
		p.broken, p.failed = e, true
		return
	}
	for _, e.Candidate = range unfit {
		p.trail = append(p.trail, e)
		p.fell(b, e.Candidate)
	}
}

func (p *prover) place(b *Board, inference Inference) {
	c := inference.Candidate
	p.trail = append(p.trail, event{Inference: inference})
	for _, seat := range p.seatsOf(c) {
		for slot := range (b.options[seat.choice] &^ seat.slot).all() {
			p.fell(b, p.option(seat.choice, slot))
		}
	}
	for cageMate := range p.peers(c.Cell).And(b.places[c.Digit]).All() {
		p.fell(b, Candidate{cageMate, c.Digit})
	}
	b.Eliminate(c)
	b.grid[c.Cell], p.changed = c.Digit, p.changed.With(c.Cell)
}

// fell eliminates c on account of the latest event.
func (p *prover) fell(b *Board, c Candidate) {
	*p.felledBy.at(c), p.changed = len(p.trail), p.changed.With(c.Cell)
	b.Eliminate(c)
	for _, seat := range p.seatsOf(c) {
		if left := b.options[seat.choice].len(); left == 1 {
			p.forced = append(p.forced, seat.choice)
		} else if left == 0 && !p.failed {
			p.impossible, p.failed = seat.choice, true
		}
	}
}

// close takes back the assumption at trail[start], and returns its refutation if it failed.
func (p *prover) close(start int) refutation {
	var r refutation
	if p.failed {
		r = p.trace(start)
	}
	p.trail, p.failed, p.broken = p.trail[:start], false, event{}
	return r
}

// trace works back from the contradiction to the assumption.
func (p *prover) trace(start int) refutation {
	used := make([]bool, len(p.trail))
	useFallen := func(choice Choice, spared Candidate) {
		for slot := range p.layout.Side() {
			if c := p.option(choice, slot); c != spared && *p.felledBy.at(c) > 0 {
				used[*p.felledBy.at(c)-1] = true
			}
		}
	}
	r := refutation{branch: &Branch{Assume: p.trail[start].Candidate, Cage: p.broken.Cage}}
	for _, premise := range p.broken.premises {
		used[premise] = true
	}
	if p.broken.Cage.Sum == 0 {
		r.branch.Impossible = p.impossible
		useFallen(p.impossible, Candidate{})
	}
	for i, e := range slices.Backward(p.trail) {
		switch {
		case !used[i] || i == start:
		case i < start:
			r.premises = append(r.premises, i)
		default:
			r.branch.Inferences = append(r.branch.Inferences, e.Inference)
			if e.Places() {
				useFallen(e.Choice, e.Candidate)
			}
			for _, premise := range e.premises {
				used[premise] = true
			}
		}
	}
	slices.Reverse(r.branch.Inferences)
	return r
}
