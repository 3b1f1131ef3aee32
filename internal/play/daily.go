package play

import (
	"context"
	"slices"
	"time"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/dealer"
	"mulligan/internal/games/sudoku"
)

// Date is a day of the calendar, as 2026-12-25, wherever on earth it is.
type Date string

// DateOf is the day that t falls on in its own time zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Time is the start of the day in UTC.
func (d Date) Time() (time.Time, error) { return time.Parse(time.DateOnly, string(d)) }

// Daily is the start of the game that everyone gets on a date. It must never change.
func Daily(ctx context.Context, kind Kind, date Date) (Header, error) {
	day, err := date.Time()
	if err != nil {
		return Header{}, err
	}
	seed := uint64(day.Year()*10000 + int(day.Month())*100 + day.Day())
	var header Header
	if kind == SudokuKind {
		header, err = GeneratePuzzle(ctx, sudoku.Medium, seed)
	} else {
		header, err = ChooseDeal(ctx, klondike.DrawOne, dealer.Medium, seed)
	}
	header.Daily = date
	return header, err
}

// OpenDaily returns to the latest attempt at a day's game, or starts the first.
func (l *Library) OpenDaily(ctx context.Context, kind Kind, date Date) (Game, error) {
	attempts := slices.DeleteFunc(l.catalogue(ctx, l.peek).Games, func(s Summary) bool { return s.Game != kind || s.Daily != date })
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if len(attempts) > 0 {
		return l.Open(ctx, slices.MaxFunc(attempts, func(a, b Summary) int { return a.Created.Compare(b.Created) }).ID)
	}
	header, err := Daily(ctx, kind, date)
	if err != nil {
		return nil, err
	}
	return l.Start(header)
}
