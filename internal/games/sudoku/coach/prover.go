package coach

import (
	"math"
	"slices"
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
}

// event is an assumption or an inference.
type event struct {
	Inference
	premises []int // for a refutation, the earlier events that it rests on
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
				if c := choice.option(slot); !slices.Contains(list, c) {
					list = append(list, c)
				}
			}
		}
	}
	return list
}

func (p *prover) assume(b *Board, c Candidate) {
	p.place(b, Inference{Candidate: c})
	p.propagate(b)
}

// propagate goes breadth first, which keeps the way to a contradiction short.
func (p *prover) propagate(b *Board) {
	for i := 0; i < len(p.forced) && !p.failed; i++ {
		if choice := p.forced[i]; b.options[choice] != 0 {
			p.place(b, Inference{Candidate: choice.option(b.options[choice].first()), Choice: choice})
		}
	}
	p.forced = p.forced[:0]
}

func (p *prover) place(b *Board, inference Inference) {
	p.trail = append(p.trail, event{Inference: inference})
	for _, seat := range seats.at(inference.Candidate) {
		for slot := range (b.options[seat.choice] &^ seat.slot).all() {
			p.fell(b, seat.choice.option(slot))
		}
	}
	b.Eliminate(inference.Candidate)
}

// fell eliminates c on account of the latest event.
func (p *prover) fell(b *Board, c Candidate) {
	*p.felledBy.at(c) = len(p.trail)
	b.Eliminate(c)
	for _, seat := range seats.at(c) {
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
	p.trail, p.failed = p.trail[:start], false
	return r
}

// trace works back from the contradiction to the assumption.
func (p *prover) trace(start int) refutation {
	used := make([]bool, len(p.trail))
	useFallen := func(choice Choice, spared Candidate) {
		for slot := range 9 {
			if c := choice.option(slot); c != spared && *p.felledBy.at(c) > 0 {
				used[*p.felledBy.at(c)-1] = true
			}
		}
	}
	useFallen(p.impossible, Candidate{})
	r := refutation{branch: &Branch{Assume: p.trail[start].Candidate, Impossible: p.impossible}}
	for i, e := range slices.Backward(p.trail) {
		switch {
		case !used[i] || i == start:
		case i < start:
			r.premises = append(r.premises, i)
		default:
			r.branch.Inferences = append(r.branch.Inferences, e.Inference)
			if e.Refuted == nil {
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
