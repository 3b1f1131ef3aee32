package wording

import (
	"mulligan/internal/games/sudoku/practice"
	"mulligan/internal/locale"
)

// Judgement answers a player's claim in a drill. Deduction words the judgement's step, for showing it.
func (p Printer) Judgement(j practice.Judgement) string {
	args := candidateArgs(j.Claim.Candidate)
	args["Place"], args["InPattern"], args["Other"] = j.Claim.Place, j.InPattern, p.Technique(j.Step.Technique)
	verdict := p.F("coach.judged."+locale.ID(j.Outcome), args)
	if j.Outcome != practice.Refuted {
		return verdict
	}
	return p.Sentences(verdict, telling{p, j.Step, roomiest}.why())
}
