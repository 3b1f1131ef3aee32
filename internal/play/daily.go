package play

import (
	"context"
	"time"
)

// Date is a day of the calendar, as 2026-12-25, wherever on earth it is.
type Date string

// DateOf is the day that t falls on in its own time zone.
func DateOf(t time.Time) Date { return Date(t.Format(time.DateOnly)) }

// Time is the start of the day in UTC.
func (d Date) Time() (time.Time, error) { return time.Parse(time.DateOnly, string(d)) }

// Daily is the start that everyone gets on a date for one of the Dailies. It must never change.
func (d *Definition) Daily(ctx context.Context, choice Choice, date Date) (Header, error) {
	day, err := date.Time()
	if err != nil {
		return Header{}, err
	}
	header, err := d.Generate(ctx, Order{choice, uint64(day.Year()*10000 + int(day.Month())*100 + day.Day())})
	header.Daily = date
	return header, err
}

// OpenDaily returns to the latest attempt at a day's game, or starts the first.
func (l *Library) OpenDaily(ctx context.Context, d *Definition, choice Choice, date Date) (Game, error) {
	header, err := d.Daily(ctx, choice, date)
	if err != nil {
		return nil, err
	}
	if id, found := l.latestAttempt(ctx, header); found {
		return l.Open(ctx, id)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return l.StartSpare(header)
}

// Dated is a start from a link, as today's daily game if it is one.
func (l *Library) Dated(ctx context.Context, h Header) Header {
	d := l.Definition(h.Game)
	for _, choice := range d.Dailies {
		if !d.sameOptions(choice.Options, h.Fields) {
			continue
		}
		daily, err := d.Daily(ctx, choice, DateOf(l.Now()))
		if err == nil && d.Identity(daily) == d.Identity(h) {
			return daily
		}
	}
	return h
}
