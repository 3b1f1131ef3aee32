package play

import (
	"context"
	"fmt"
	"time"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/dealer"
)

// Klondike is a deal in progress.
type Klondike struct {
	Ruled[klondike.Position, klondike.Move]
	analysis
}

// ChooseDeal is the start of the deal that a difficulty and a seed give.
func ChooseDeal(ctx context.Context, draw klondike.DrawCount, difficulty dealer.Difficulty, seed uint64) (Header, error) {
	number, err := dealer.Choose(ctx, draw, difficulty, seed)
	header := NumberedDeal(number, draw)
	if difficulty != dealer.Any {
		header.Level = difficulty.String()
	}
	return header, err
}

// NumberedDeal is the start of a deal known by its number.
func NumberedDeal(number klondike.DealNumber, draw klondike.DrawCount) Header {
	header := GivenDeal(number.Deal(), draw)
	header.Number = &number
	return header
}

// GivenDeal is the start of a deal known by its cards.
func GivenDeal(deal klondike.Deal, draw klondike.DrawCount) Header {
	return Header{Game: KlondikeKind, Start: deal.String(), Draw: draw}
}

func newKlondike(header Header, now func() time.Time, wake func()) (*Klondike, error) {
	deal, err := cards.ParseDeck(header.Start)
	if err != nil {
		return nil, err
	}
	if header.Draw != klondike.DrawOne && header.Draw != klondike.DrawThree {
		return nil, fmt.Errorf("there is no draw %d", header.Draw)
	}
	judge := func(after *klondike.Position, _ klondike.Move) Mark {
		if after.Won() {
			return Winning
		}
		return 0
	}
	ruled := newRuled(header, now, klondike.NewPosition(deal, header.Draw), klondike.ParseMove, judge)
	return &Klondike{ruled, analysis{wake: wake, engine: &engine{}}}, nil
}

// Finish plays out a game that needs no more thought, as one step.
func (g *Klondike) Finish() error {
	move, ok := g.Position().Finish()
	if !ok {
		return CannotFinish
	}
	return g.Play(move)
}

// Close implements Game.
func (g *Klondike) Close() {
	g.Rest()
	g.Session.Close()
}

// Sketch implements Game.
func (g *Klondike) Sketch() Sketch { return SketchTable(g.Position()) }

// SketchTable is the Sketch of a Klondike position.
func SketchTable(p *klondike.Position) Sketch {
	sketch := Sketch{Foundations: p.Foundations[:]}
	for pile := range klondike.Columns {
		column := &p.Tableau[pile]
		sketch.Columns = append(sketch.Columns, SketchedColumn{column.Hidden(), column.FaceUp()})
	}
	return sketch
}
