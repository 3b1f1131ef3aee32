package game

import (
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/wording"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/solitaire"
	"mulligan/internal/textmode"
)

// state is Klondike's part of a JSON line.
type state struct {
	Tableau     [][]string            `json:"tableau"`
	Stock       int                   `json:"stock"`
	Waste       []string              `json:"waste"`
	Foundations map[string]cards.Rank `json:"foundations"`
	Score       int32                 `json:"score"`
	Redeals     *int                  `json:"redeals"`
}

type dialect struct {
	solitaire.Dialect[position, action]
	words wording.Printer
}

// NewDialect returns the text form of a game of Klondike.
func NewDialect(g play.Game, p *locale.Printer) textmode.Dialect {
	return dialect{solitaire.Dialect[position, action]{Game: g.(*Game).Game, Printer: p}, wording.In(p)}
}

func (d dialect) State() any {
	p := d.Game.Position()
	s := state{
		Stock: len(p.Talon.Stock()), Waste: solitaire.Notation(p.Talon.Waste()), Foundations: solitaire.BySuit(p.Foundations), Score: p.Score,
	}
	if left, limited := p.Redeals(); limited {
		s.Redeals = &left
	}
	for pile := range klondike.Columns {
		s.Tableau = append(s.Tableau, solitaire.Veiled(p.Tableau[pile].Cards(), p.Tableau[pile].Hidden()))
	}
	return s
}

func (d dialect) Board() string {
	p := d.Game.Position()
	lines := []string{solitaire.FoundationsLine(d.Printer, p.Foundations)}
	for pile := range klondike.Columns {
		column := &p.Tableau[pile]
		lines = append(lines, solitaire.ColumnLine(d.Printer, pile.Number(), column.Hidden(), column.FaceUp()))
	}
	return strings.Join(lines, "\n")
}

func (d dialect) Summary() string {
	p := d.Game.Position()
	waste := p.Talon.Waste()
	fan := waste[max(0, len(waste)-int(p.Draw)):]
	talon := d.words.F("text.talon", locale.Args{"Stock": len(p.Talon.Stock()), "Waste": solitaire.Spelt(d.Printer, fan), "Score": p.Score})
	return d.words.Sentences(talon, d.words.Pass(p))
}

// Played names the cards that the step turned up.
func (d dialect) Played() string {
	here := d.Game.Here()
	before, after := d.Game.At(d.Game.Tree().Parent(here)), d.Game.At(here)
	var turned []cards.Card
	for pile := range klondike.Columns {
		if column := &before.Tableau[pile]; after.Tableau[pile].Hidden() < column.Hidden() {
			turned = append(turned, column.Cards()[after.Tableau[pile].Hidden():column.Hidden()]...)
		}
	}
	return solitaire.TurnedUp(d.Printer, turned)
}
