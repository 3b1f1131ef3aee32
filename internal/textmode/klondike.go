package textmode

import (
	"context"
	"strings"
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
)

// KlondikeState is Klondike's part of a JSON line.
type KlondikeState struct {
	Tableau     [][]string            `json:"tableau"`
	Stock       int                   `json:"stock"`
	Waste       []string              `json:"waste"`
	Foundations map[string]cards.Rank `json:"foundations"`
	Score       int32                 `json:"score"`
}

// wait leaves time to answer within play.Patience.
const wait = play.Patience - 300*time.Millisecond

type klondikeDialect struct {
	game *play.Klondike
	*locale.Printer
}

func notation(list []cards.Card) []string {
	names := make([]string, len(list))
	for i, card := range list {
		names[i] = card.String()
	}
	return names
}

func (d klondikeDialect) state(r *reply) {
	p := d.game.Position()
	r.KlondikeState = &KlondikeState{
		Stock: len(p.Talon.Stock()), Waste: notation(p.Talon.Waste()), Foundations: map[string]cards.Rank{}, Score: p.Score,
	}
	for pile := range klondike.Columns {
		names := notation(p.Tableau[pile].Cards())
		for i := range p.Tableau[pile].Hidden() {
			names[i] = "??"
		}
		r.Tableau = append(r.Tableau, names)
	}
	for suit := range cards.Suits {
		r.Foundations[suit.String()] = p.Foundations[suit]
	}
}

func (d klondikeDialect) spelt(list []cards.Card) string {
	if len(list) == 0 {
		return d.T("klondike.empty")
	}
	return strings.Join(notation(list), " ")
}

func (d klondikeDialect) board() string {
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

func (d klondikeDialect) summary() string {
	p := d.game.Position()
	waste := p.Talon.Waste()
	fan := waste[max(0, len(waste)-int(p.Draw)):]
	return d.F("text.talon", locale.Args{"Stock": len(p.Talon.Stock()), "Waste": d.spelt(fan), "Score": p.Score})
}

// played names the cards that the step turned up.
func (d klondikeDialect) played() string {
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
	return d.F("text.turned", locale.Args{"Cards": wording.In(d.Printer).Cards(turned)})
}

// await lets the solver think until enough reports true or a deadline passes.
func (d klondikeDialect) await(r *reply, deadline time.Time, enough func() bool) {
	ctx, cancel := context.WithDeadline(context.Background(), deadline)
	defer cancel()
	d.game.Await(ctx, enough)
	r.Verdict = d.game.Outlook().Verdict().String()
}

func (d klondikeDialect) judged() bool { return d.game.Outlook() != play.Thinking }

func never() bool { return false }

func (d klondikeDialect) verdict(r *reply) {
	d.await(r, time.Now().Add(wait), d.judged)
	r.Message = locale.Details(d.Outlook(d.game.Outlook()), d.T("klondike.outlook.caveat"))
}

// ponder keeps half of its time for the earlier steps, in case this one defeats the solver.
func (d klondikeDialect) ponder(r *reply) {
	start := time.Now()
	d.await(r, start.Add(wait/2), d.judged)
	d.await(r, start.Add(wait), never)
}

func (d klondikeDialect) hint(r *reply) error {
	d.game.WantHint()
	d.await(r, time.Now().Add(wait), never)
	hint, err := d.game.Hint()
	if err == nil {
		r.Hint, r.Message = hint.Action.String(), wording.In(d.Printer).Advice(hint)
		d.game.NoteHint()
	}
	return err
}
