package wording

import (
	"mulligan/internal/games/sudoku"
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
)

// detail says in words what the step's sentence leaves to its picture.
func (p Printer) detail(step coach.Step) string {
	switch step.Technique {
	case coach.XChain, coach.XYChain, coach.AIC:
		return p.chain(step.Links)
	case coach.SimpleColouring:
		return p.F("coach.proof.colours", locale.Args{"First": p.cellList(step.Parts[0]), "Second": p.cellList(step.Parts[1])})
	case coach.ALSXZ:
		return p.F("coach.proof.groups", locale.Args{
			"First": p.cellList(step.Parts[0]), "FirstDigits": p.digitList(digitsAmong(step.Keys)),
			"Second": p.cellList(step.Parts[1]), "SecondDigits": p.digitList(digitsAmong(step.Others)),
		})
	case coach.ForcingChain:
		return p.branch(step.Branch)
	}
	return ""
}

func (p Printer) chain(links []coach.Link) string {
	var clauses []string
	id := locale.ID("coach.proof.if-not")
	for _, link := range links {
		if link.Strong {
			args := candidateArgs(link.From)
			args["Then"] = p.F("coach.proof.is", candidateArgs(link.To))
			clauses, id = append(clauses, p.F(id, args)), "coach.proof.so-not"
		}
	}
	return p.F("coach.proof.chain", locale.Args{"Links": p.join("coach.clauses", clauses...)})
}

func (p Printer) branch(branch *coach.Branch) string {
	var clauses []string
	for _, inference := range branch.Inferences {
		clauses = append(clauses, p.inference(inference))
	}
	clauses = append(clauses, p.F("coach.proof.contradiction", locale.Args{"Impossible": p.impossible(branch.Impossible)}))
	args := candidateArgs(branch.Assume)
	args["Inferences"] = p.join("coach.clauses", clauses...)
	return p.F("coach.proof.branch", args)
}

func (p Printer) inference(inference coach.Inference) string {
	args := candidateArgs(inference.Candidate)
	if inference.Refuted != nil {
		args["Branch"] = p.branch(inference.Refuted)
		return p.F("coach.proof.refuted", args)
	}
	if _, ok := inference.Choice.Cell(); ok {
		return p.F("coach.proof.last-digit", args)
	}
	_, house := inference.Choice.Place()
	args["House"] = p.House(house)
	return p.F("coach.proof.last-place", args)
}

func (p Printer) impossible(choice coach.Choice) string {
	if cell, ok := choice.Cell(); ok {
		return p.F("coach.impossible.cell", locale.Args{"Cell": cell})
	}
	digit, house := choice.Place()
	return p.F("coach.impossible.place", locale.Args{"Digit": digit, "House": p.House(house)})
}

func candidateArgs(c coach.Candidate) locale.Args {
	return locale.Args{"Cell": c.Cell, "Digit": c.Digit}
}

func digitsAmong(candidates []coach.Candidate) sudoku.DigitSet {
	var digits sudoku.DigitSet
	for _, c := range candidates {
		digits |= c.Digit.Set()
	}
	return digits
}
