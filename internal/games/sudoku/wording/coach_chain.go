package wording

import (
	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/locale"
)

// claim says that a node is true ("is") or false ("is-not").
func (t telling) claim(verb locale.ID, n coach.Node) string {
	if n.Cells.Len() > 1 {
		verb += ".group"
	}
	return t.F("coach.claim."+verb, locale.Args{"Cell": t.anyCell(n.Cells), "Digit": n.Digit})
}

// claimAt is claim for a node of one of the chain's links, which names the link's set if that has a name.
func (t telling) claimAt(link int, verb locale.ID, n coach.Node) string {
	if names := t.step.SetNames(); names != nil {
		return t.F("coach.claim."+verb+".set", locale.Args{"Set": names[link], "Digit": n.Digit})
	}
	return t.claim(verb, n)
}

// chainArgs follows a chain from its false start through what that makes true, and says why its ends matter.
func (t telling) chainArgs() locale.Args {
	chain := t.step.Chain
	first, last := chain[0].From, chain[len(chain)-1].To
	told := min(t.room, len(chain)-1)
	var truths []string
	for i, link := range chain[:told] {
		truths = append(truths, t.claimAt(i, "is", link.To))
	}
	way := locale.ID("coach.chain.whole")
	if told == 0 {
		way = "coach.chain.ends"
	} else if told < len(chain)-1 {
		way = "coach.chain.start"
	}
	args := locale.Args{"If": t.claimAt(0, "is-not", first), "Middle": t.join("coach.chain.so", truths...), "End": t.claimAt(len(chain)-1, "is", last)}
	return locale.Args{"Way": t.F(way, args), "Ending": t.chainEnding(first, last)}
}

func (t telling) chainEnding(first, last coach.Node) string {
	victim := t.step.Remove[0]
	args := locale.Args{"Cell": victim.Cell, "Z": victim.Digit, "X": first.Digit, "Y": last.Digit, "First": first.Cells.First(), "Last": last.Cells.First()}
	switch {
	case first.Digit == last.Digit && first.Cells.Len()+last.Cells.Len() == 2:
		return t.F("coach.chain.one-digit", args)
	case first.Digit == last.Digit:
		return t.F("coach.chain.one-digit.group", args)
	case first.Cells == last.Cells:
		return t.F("coach.chain.one-cell", args)
	case len(t.step.Remove) > 1:
		return t.F("coach.chain.crossed.both", args)
	case victim.Digit == first.Digit:
		args["X"] = last.Digit
	}
	return t.F("coach.chain.crossed", args)
}

func (t telling) loopArgs() locale.Args {
	chain := t.step.Chain
	return locale.Args{"Start": t.claim("is", chain[0].From), "End": t.claim("is", chain[len(chain)-1].To), "Brief": t.room == 0}
}

// forcingArgs lists the digits that the assumption forces, if they are few and the whole story.
func (t telling) forcingArgs() locale.Args {
	branch := t.step.Branch
	args := locale.Args{"Impossible": t.impossible(branch), "Forced": "", "Sums": len(t.step.Layout.Cages()) > 0, "Direct": len(branch.Inferences) == 0}
	var forced []string
	for _, inference := range branch.Inferences {
		if !inference.Places() || len(forced) == t.room {
			return args
		}
		forced = append(forced, inference.Candidate.String())
	}
	args["Forced"] = t.List(forced)
	return args
}

func (t telling) impossible(branch *coach.Branch) string {
	if branch.Cage.Sum > 0 {
		return t.F("coach.impossible.cage", locale.Args{"Cell": branch.Cage.Cells.First(), "Sum": branch.Cage.Sum})
	}
	if cell, ok := branch.Impossible.Cell(); ok {
		return t.F("coach.impossible.cell", locale.Args{"Cell": cell})
	}
	digit, house := branch.Impossible.Place()
	return t.F("coach.impossible.place", locale.Args{"Digit": digit, "House": t.house(house)})
}
