package game

import (
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/games/spider"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/solitaire"
	"mulligan/internal/textmode"
)

// state is Spider's part of a JSON line.
type state struct {
	Tableau [spider.Columns][]string `json:"tableau"`
	Stock   int                      `json:"stock"`
	Runs    int                      `json:"runs"`
	Score   int32                    `json:"score"`
}

type dialect struct {
	solitaire.Dialect[position, action]
}

// NewDialect returns the text form of a game of Spider.
func NewDialect(g play.Game, p *locale.Printer) textmode.Dialect {
	return dialect{solitaire.Dialect[position, action]{Game: g.(*Game).Game, Printer: p}}
}

func (d dialect) State() any {
	p := d.Game.Position()
	s := state{Stock: len(p.Cards(spider.Stock)), Runs: p.Runs(), Score: p.Score}
	for pile := range spider.Columns {
		s.Tableau[pile] = solitaire.Veiled(cards.Faces(p.Cards(pile)), int(p.FaceDown[pile]))
	}
	return s
}

func (d dialect) Board() string {
	p := d.Game.Position()
	var lines []string
	for pile := range spider.Columns {
		lines = append(lines, solitaire.ColumnLine(d.Printer, pile.Number(), int(p.FaceDown[pile]), cards.Faces(p.FaceUp(pile))))
	}
	return strings.Join(lines, "\n")
}

func (d dialect) Summary() string {
	p := d.Game.Position()
	return d.Printer.F("spider.text.summary", locale.Args{"Stock": len(p.Cards(spider.Stock)), "Runs": p.Runs(), "Score": p.Score})
}

// Played says whether the step finished a run, and names the cards that it showed, from the left.
func (d dialect) Played() string {
	before, after := d.Game.Before(d.Game.Here()), d.Game.Position()
	var finished string
	if after.Runs() > before.Runs() {
		finished = d.Printer.T("spider.text.finished")
	}
	shown := spider.Shown(before, after)
	if after.Deals() < before.Deals() {
		shown = cards.Faces(before.Cards(spider.Stock)[:spider.Columns])
	}
	return d.Printer.Sentences(finished, solitaire.TurnedUp(d.Printer, shown))
}
