// Package wording turns Spider's data into sentences. Importing it adds its messages to package locale.
package wording

import (
	"embed"
	"slices"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/hints"
	"mulligan/internal/locale"
	"mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
)

//go:embed messages/*.json
var messages embed.FS

func init() {
	locale.AddMessages(messages)
	locale.AddError(func(p *locale.Printer, r spider.Refusal) string {
		args := solitaire.RefusalArgs(p, r.Card, r.Other)
		args["Column"] = r.Column.Number()
		return p.F("spider.refused."+locale.ID(r.Reason), args)
	})
}

// Printer is a locale.Printer that also knows Spider.
type Printer struct{ *locale.Printer }

// In is the printer for p's language.
func In(p *locale.Printer) Printer { return Printer{p} }

func argsOf(a spider.Action) locale.Args {
	return locale.Args{"Card": locale.ShortCard(a.Card), "From": a.From.Number(), "To": a.To.Number()}
}

// Move implements solitaire.Words.
func (p Printer) Move(m spider.Move) string {
	text := p.T("spider.move.draw")
	if first := m.At(0); first != spider.Draw {
		text = p.F("spider.move.card", argsOf(first))
	}
	return solitaire.WithFollowers(p.Printer, text, m.Len())
}

// Brief implements solitaire.Words. It goes by columns, since the table may have a card eight times.
func (p Printer) Brief(_ *spider.Position, a spider.Action) string {
	if a == spider.Draw {
		return p.T("spider.brief.draw")
	}
	return p.F("spider.brief.card", argsOf(a))
}

// Hint implements solitaire.Words. An action that only prepares is explained by the next one that achieves something.
func (p Printer) Hint(position *spider.Position, advice fair.Advice[spider.Action]) string {
	steps := hints.Follow(*position, advice.Line)
	first, last := steps[0], steps[len(steps)-1]
	if first.Effect == hints.Deals {
		return p.T("spider.advice.deals")
	}
	args := argsOf(first.Action)
	args["Move"] = p.Brief(position, first.Action)
	aim := slices.IndexFunc(steps, func(s hints.Step) bool { return s.Effect != hints.Prepares })
	id := "spider.advice." + locale.ID(first.Effect)
	if aim > 0 {
		id = "spider.advice.towards." + locale.ID(steps[aim].Effect)
		args["Other"], args["Column"] = locale.ShortCard(steps[aim].Card), steps[aim].From.Number()
	}
	var plan string
	switch ahead := (locale.Args{"Count": len(steps) - 1, "Column": last.From.Number()}); {
	case aim < 0, aim == len(steps)-1:
	case last.Effect == hints.TurnsUp:
		plan = p.F("spider.plan.turns-up", ahead)
	case last.Effect == hints.Deals && len(steps) == 2:
		plan = p.T("spider.plan.deal-next")
	case last.Effect == hints.Deals:
		plan = p.F("spider.plan.deals", locale.Args{"Count": len(steps) - 2})
	case last.Effect == hints.Finishes:
		plan = p.F("spider.plan.finishes", ahead)
	}
	return p.Sentences(p.F(id, args), plan)
}

// Reason implements solitaire.Words.
func (p Printer) Reason(r fair.Reason[spider.Action]) string {
	text := p.F(locale.ID("spider.theme."+string(r.Theme)+"."+r.Form), solitaire.ReasonArgs(r))
	if len(r.Line) > 1 {
		return p.Sentences(text, p.F("spider.theme.prepared", locale.Args{"Count": len(r.Line)}))
	}
	return text
}

// NoMove implements solitaire.Words.
func (p Printer) NoMove(position *spider.Position, piece cards.Piece) string {
	id := locale.ID("spider.stuck.card")
	if _, index, _ := position.Find(piece); piece.Face().Rank() == cards.King && index == 0 {
		id = "spider.stuck.heading"
	} else if piece.Face().Rank() == cards.King {
		id = "spider.stuck.king"
	}
	return p.F(id, solitaire.ParentArgs(p.Printer, piece.Face()))
}

// Progression implements solitaire.Words.
func (p Printer) Progression(position *spider.Position) string {
	return p.Sentences(
		p.F("spider.progress", locale.Args{"Runs": position.Runs(), "Hidden": position.Hidden()}), p.F("spider.deals", locale.Args{"Count": position.Deals()}))
}
