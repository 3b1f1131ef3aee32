package wording

import (
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
)

// Link words one strong link of a step's Chain, for a reader who follows it a link at a time.
func (p Printer) Link(step coach.Step, index int) string {
	t, link := telling{p, step, roomiest}, step.Chain[index]
	args := locale.Args{"If": t.claim("is-not", link.From), "Then": t.claim("is", link.To), "Because": t.because(link)}
	if index == 0 {
		return p.F("coach.link.first", args)
	}
	args["Last"] = t.claim("is", step.Chain[index-1].To)
	return p.F("coach.link.next", args)
}

// Forced words one inference of a step's Branch in the same way.
func (p Printer) Forced(step coach.Step, index int) string {
	args := candidateArgs(step.Branch.Assume)
	args["First"], args["Then"] = index == 0, telling{p, step, roomiest}.inference(step.Branch.Inferences[index])
	return p.F("coach.link.forced", args)
}
