package game

import (
	"context"
	"strings"

	"mulligan/internal/analysis"
	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/textmode"
)

// state is Klondike's part of a JSON line.
type state struct {
	Tableau     [][]string            `json:"tableau"`
	Stock       int                   `json:"stock"`
	Waste       []string              `json:"waste"`
	Foundations map[string]cards.Rank `json:"foundations"`
	Score       int32                 `json:"score"`
}

type dialect struct {
	game *Game
	wording.Printer
}

// NewDialect returns the text form of a game of Klondike.
func NewDialect(g play.Game, p *locale.Printer) textmode.Dialect {
	return dialect{g.(*Game), wording.In(p)}
}

func notation(list []cards.Card) []string {
	names := make([]string, len(list))
	for i, card := range list {
		names[i] = card.String()
	}
	return names
}

func (d dialect) State() any {
	p := d.game.Position()
	s := state{
		Stock: len(p.Talon.Stock()), Waste: notation(p.Talon.Waste()), Foundations: map[string]cards.Rank{}, Score: p.Score,
	}
	for pile := range klondike.Columns {
		names := notation(p.Tableau[pile].Cards())
		for i := range p.Tableau[pile].Hidden() {
			names[i] = "??"
		}
		s.Tableau = append(s.Tableau, names)
	}
	for suit := range cards.Suits {
		s.Foundations[suit.String()] = p.Foundations[suit]
	}
	return s
}

func (d dialect) spelt(list []cards.Card) string {
	if len(list) == 0 {
		return d.T("klondike.empty")
	}
	return strings.Join(notation(list), " ")
}

func (d dialect) Board() string {
	p := d.game.Position()
	var tops []cards.Card
	for suit := range cards.Suits {
		if rank := p.Foundations[suit]; rank != 0 {
			tops = append(tops, cards.New(rank, suit))
		}
	}
	lines := []string{d.F("text.foundations", locale.Args{"Cards": d.spelt(tops)})}
	for pile := range klondike.Columns {
		column := &p.Tableau[pile]
		lines = append(lines, d.F("text.column", locale.Args{"Number": pile.Number(), "Hidden": column.Hidden(), "Cards": d.spelt(column.FaceUp())}))
	}
	return strings.Join(lines, "\n")
}

func (d dialect) Summary() string {
	p := d.game.Position()
	waste := p.Talon.Waste()
	fan := waste[max(0, len(waste)-int(p.Draw)):]
	return d.F("text.talon", locale.Args{"Stock": len(p.Talon.Stock()), "Waste": d.spelt(fan), "Score": p.Score})
}

// Played names the cards that the step turned up.
func (d dialect) Played() string {
	here := d.game.Here()
	before, after := d.game.At(d.game.Tree().Parent(here)), d.game.At(here)
	var turned []cards.Card
	for pile := range klondike.Columns {
		if column := &before.Tableau[pile]; after.Tableau[pile].Hidden() < column.Hidden() {
			turned = append(turned, column.Cards()[after.Tableau[pile].Hidden():column.Hidden()]...)
		}
	}
	if len(turned) == 0 {
		return ""
	}
	return d.F("text.turned", locale.Args{"Cards": d.Cards(turned)})
}

func (d dialect) Outlook() string {
	outlook := d.game.Outlook()
	if outlook == analysis.Thinking {
		outlook = analysis.NotSure // the wait is over
	}
	return locale.Details(play.DescribeOutlook(d.Printer.Printer, outlook), d.T("klondike.outlook.caveat"))
}

func (d dialect) Act(word string, a *textmode.Answer) (bool, error) {
	switch word {
	case "hint":
		return true, d.hint(a)
	case "finish":
		return true, d.game.Finish()
	}
	return false, nil
}

func (d dialect) hint(a *textmode.Answer) error {
	d.game.Judge.Retry()
	d.game.Judge.Await(context.Background(), d.game.Here(), analysis.ForHint)
	a.Verdict = d.game.Outlook().Verdict().String()
	hint, err := d.game.SureHint()
	if err == nil {
		a.Hint, a.Message = hint.Action.String(), d.Advice(hint)
	}
	return err
}
