package solitaire

import (
	"embed"

	"mulligan/internal/cards"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/solitaire/fair"
	"mulligan/internal/timeline"
)

//go:embed messages/*.json
var messages embed.FS

func init() { locale.AddMessages(messages) }

// Percent is as exact as the odds are: only proofs give 0 and 100.
func Percent(p *locale.Printer, odds fair.Odds) string {
	if odds == 0 || odds == fair.Certain {
		return p.F("fair.percent.exact", locale.Args{"Percent": odds.Percent()})
	}
	return p.F("fair.percent", locale.Args{"Percent": odds.Percent()})
}

// Faces names some cards, within a sentence.
func Faces(p *locale.Printer, list []cards.Card) string {
	names := make([]string, len(list))
	for i, card := range list {
		names[i] = locale.ShortCard(card)
	}
	return p.List(names)
}

// DescribeAdvice gives a hint. In a game with face-down cards, it says so if it has looked at them.
func (g *Game[P, A]) DescribeAdvice(p *locale.Printer, advice fair.Advice[A]) string {
	if len(advice.Line) == 0 {
		return DescribeStuck(p, g.Rules.Stuck(*g.Position()))
	}
	text := g.Rules.Words(p).Hint(new(g.Rules.Coach.Mask(*g.Position())), advice)
	if advice.Sure && g.HasHidden() {
		return p.Sentences(text, p.T("fair.sure"))
	}
	return text
}

// DescribeStuck is for a position with no advice. It claims that there is no useful move only with a proof.
func DescribeStuck(p *locale.Printer, proven bool) string {
	if proven {
		return p.T("fair.stuck")
	}
	return p.T("fair.stuck.unproven")
}

// ThemeName is what a game's lesson on a theme is called. It is "" for fair.Other, which has none.
func ThemeName(p *locale.Printer, game play.Kind, theme fair.Theme) string {
	if theme == fair.Other || theme == "" {
		return ""
	}
	return p.T(locale.ID(string(game) + ".lesson." + string(theme) + ".name"))
}

// Why is the sentence that says why the move that led to a step was a slip, or that it was none.
func (g *Game[P, A]) Why(p *locale.Printer, n timeline.Node, j fair.Judgement[A]) string {
	words, before := g.Rules.Words(p), g.Before(n)
	args := locale.Args{"Move": words.Brief(before, g.Chosen(n))}
	switch {
	case !j.Grade.IsSlip():
		return p.F("fair.sound", args)
	case j.Reason.Theme != fair.Other:
		return words.Reason(j.Reason)
	case len(j.Reason.Line) == 0:
		return p.F("fair.lost-by", args)
	}
	args["Better"] = words.Brief(before, j.Reason.Line[0])
	return p.F("fair.other", args)
}

// DescribeJudgement is Why with what a slip cost, where there are odds to tell.
func (g *Game[P, A]) DescribeJudgement(p *locale.Printer, n timeline.Node, j fair.Judgement[A]) string {
	if !j.Grade.IsSlip() || !g.HasHidden() || j.Best.Percent() == j.Played.Percent() {
		return g.Why(p, n, j)
	}
	return p.Sentences(g.Why(p, n, j), p.F("fair.cost", locale.Args{"From": Percent(p, j.Best), "To": Percent(p, j.Played)}))
}

// DescribeRescue says how far the last rescue went and what kind of move lost the game, and then why.
func (g *Game[P, A]) DescribeRescue(p *locale.Printer) (title, text string) {
	r := g.lastRescue
	if r.Judgement == nil {
		text = r.Describe(p, g)
	} else {
		title = p.F("fair.went-back."+locale.ID(r.Judgement.Grade), locale.Args{"Count": r.Steps})
		text = g.DescribeJudgement(p, r.Culprit, *r.Judgement)
	}
	if g.HasHidden() {
		text = p.Sentences(text, p.T("fair.from-now"))
	}
	return title, text
}
