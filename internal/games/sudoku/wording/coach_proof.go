package wording

import (
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
)

// detail says in words what the step's sentence leaves to its picture.
func (t telling) detail() string {
	switch step := &t.step; step.Technique {
	case coach.XChain, coach.XYChain, coach.AIC, coach.NiceLoop, coach.GroupedAIC, coach.ALSAIC:
		return t.links()
	case coach.RemotePair:
		var path []string
		for _, key := range step.Keys {
			path = append(path, key.Cell.String())
		}
		return t.F("coach.proof.path", locale.Args{"Cells": t.List(path)})
	case coach.SimpleColouring:
		return t.colours(0)
	case coach.MultiColouring:
		return t.Sentences(t.colours(0), t.colours(2))
	case coach.SueDeCoq:
		return t.F("coach.proof.cells", locale.Args{"Cells": t.cellList(step.Cells)})
	case coach.ALSXZ, coach.DeathBlossom, coach.LawOfLeftovers:
		return t.sets()
	case coach.ALSXYWing, coach.ALSChain:
		return t.Sentences(t.sets(), t.links())
	case coach.ForcingChain:
		return t.branch(step.Branch)
	}
	return ""
}

func (t telling) colours(first int) string {
	return t.F("coach.proof.colours", locale.Args{"First": t.cellList(t.step.Parts[first]), "Second": t.cellList(t.step.Parts[first+1])})
}

func (t telling) sets() string {
	var sets []string
	for i, name := range t.step.SetNames() {
		sets = append(sets, t.F("coach.proof.set", locale.Args{"Set": name, "Cells": t.cellList(t.step.Sets[i])}))
	}
	return t.F("coach.proof.sets", locale.Args{"Sets": t.join("coach.clauses", sets...)})
}

func (t telling) links() string {
	var clauses []string
	id := locale.ID("coach.proof.if-not")
	for _, link := range t.step.Chain {
		args := locale.Args{"If": t.claim("is-not", link.From), "Then": t.claim("is", link.To), "Because": t.because(link)}
		clauses, id = append(clauses, t.F(id, args)), "coach.proof.so-not"
	}
	return t.F("coach.proof.chain", locale.Args{"Links": t.join("coach.clauses", clauses...)})
}

func (t telling) because(link coach.Either) string {
	switch link.Set.Len() {
	case 0:
		return t.F("coach.proof.because.house", locale.Args{"House": t.house(link.House)})
	case 1:
		return t.T("coach.proof.because.cell")
	}
	return t.F("coach.proof.because.set", locale.Args{"Cells": t.cellList(link.Set)})
}

func (t telling) branch(branch *coach.Branch) string {
	var clauses []string
	for _, inference := range branch.Inferences {
		clauses = append(clauses, t.inference(inference))
	}
	clauses = append(clauses, t.F("coach.proof.contradiction", locale.Args{"Impossible": t.impossible(branch)}))
	args := candidateArgs(branch.Assume)
	args["Inferences"] = t.join("coach.clauses", clauses...)
	return t.F("coach.proof.branch", args)
}

func (t telling) inference(inference coach.Inference) string {
	args := candidateArgs(inference.Candidate)
	_, inCell := inference.Choice.Cell()
	switch {
	case inference.Refuted != nil:
		args["Branch"] = t.branch(inference.Refuted)
		return t.F("coach.proof.refuted", args)
	case !inference.Places():
		args["Sum"] = inference.Cage.Sum
		return t.F("coach.proof.cage", args)
	case inCell:
		return t.F("coach.proof.last-digit", args)
	}
	_, house := inference.Choice.Place()
	args["House"] = t.house(house)
	return t.F("coach.proof.last-place", args)
}

func candidateArgs(c coach.Candidate) locale.Args {
	return locale.Args{"Cell": c.Cell, "Digit": c.Digit}
}
