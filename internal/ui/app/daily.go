package app

import (
	"context"
	"strconv"
	"strings"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/stats"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// dailyScreen is the calendar of daily games. Its days are midnights in UTC, which have no summer time.
type dailyScreen struct {
	catalogue
	done  map[play.Kind]stats.Calendar
	day   time.Time // the one picked
	month time.Time // the first of the one shown
}

func midnight(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

func newDailyScreen(a *App) *dailyScreen {
	today := midnight(a.library.Now())
	return &dailyScreen{catalogue: catalogue{app: a}, day: today, month: today.AddDate(0, 0, 1-today.Day())}
}

func (s *dailyScreen) derive() {
	s.done = map[play.Kind]stats.Calendar{}
	for _, kit := range s.app.kits {
		s.done[kit.Kind] = stats.CalendarOf(kit.Kind, s.games)
	}
}

func (s *dailyScreen) update() { s.load(s.derive) }

func (s *dailyScreen) draw(f *widget.Frame) {
	body := s.app.page(f, s.app.T("daily.name"), pageWidth)
	scrolling(f, "daily", body, func(rest *scene.Rect) {
		f.Paragraph(s.app.F("daily.intro", locale.Args{"Day": s.app.Day(s.day)}), rest, widget.Gap, f.Quiet(14))
		row := rest.CutTop(68, widget.Gap)
		for i, kit := range s.app.kits {
			s.drawGame(f, kit, row.Tile(i, len(s.app.kits), 1, widget.Gap))
		}
		s.drawMonth(f, rest, scene.Clamp((body.H-220)/6, widget.Target+2, min(66, rest.W/6.5)))
	})
}

func (s *dailyScreen) drawGame(f *widget.Frame, kit *board.Kit, r scene.Rect) {
	a, kind, date := s.app, kit.Kind, play.DateOf(s.day)
	b := widget.Button{ID: "daily." + string(kind), Label: kit.Name(a.Printer), Icon: kit.Icon, Look: widget.Primary, Press: func() {
		a.open(func(ctx context.Context) (play.Game, error) {
			return a.library.OpenDaily(ctx, kit.Definition, kit.Dailies[0], date)
		})
	}}
	b.DefaultFocus = kit == a.kits[0]
	detail := a.T("home.play")
	if s.done[kind][date] {
		b.Look, b.Icon, detail = widget.Card, art.IconCheck, a.T("daily.done")
	}
	if streak := s.done[kind].Streak(f.Now); streak > 0 {
		detail = a.F("daily.streak", locale.Args{"Count": streak})
	}
	f.Row(b, detail, r)
}

func (s *dailyScreen) drawMonth(f *widget.Frame, rest *scene.Rect, dayHeight float64) {
	today := midnight(f.Now)
	bar := rest.CutTop(widget.Target, 0)
	f.IconButton(widget.Button{
		ID: "month.previous", Label: s.app.T("daily.previous"), Icon: art.IconBack, Look: widget.Bare, Disabled: s.month.Year() < 2000,
		Press: func() { s.month = s.month.AddDate(0, -1, 0) },
	}, bar.CutLeft(widget.Target, 0))
	f.IconButton(widget.Button{
		ID: "month.next", Label: s.app.T("daily.next"), Icon: art.IconForward, Look: widget.Bare, Disabled: s.month.AddDate(0, 1, 0).After(today),
		Press: func() { s.month = s.month.AddDate(0, 1, 0) },
	}, bar.CutRight(widget.Target, 0))
	f.Label(s.month.Format(s.app.T("date.month")), bar, f.Strong(17).At(widget.Middle))
	weekdays := rest.CutTop(26, 0)
	for i, name := range strings.Fields(s.app.T("date.weekdays")) {
		f.Label(name, weekdays.Tile(i, 7, 1, 4), f.Quiet(13).At(widget.Middle))
	}
	first, days := int(s.month.Weekday()), s.month.AddDate(0, 1, -1).Day()
	weeks := (first + days + 6) / 7
	area := rest.CutTop(float64(weeks)*(dayHeight+4)-4, 0)
	for i := range days {
		s.drawDay(f, s.month.AddDate(0, 0, i), today, area.Tile(first+i, 7, weeks, 4))
	}
}

func (s *dailyScreen) drawDay(f *widget.Frame, day, today time.Time, r scene.Rect) {
	date := play.DateOf(day)
	b := widget.Button{ID: "day." + string(date), Label: s.app.Day(day), Look: widget.Card, Disabled: day.After(today), Press: func() { s.day = day }}
	if day.Equal(s.day) {
		b.Look = widget.Chosen
	} else if b.Disabled {
		b.Look = widget.Bare
	}
	var won []art.Icon
	for _, kit := range s.app.kits {
		if s.done[kit.Kind][date] {
			won, b.Label = append(won, kit.Icon), locale.Details(b.Label, kit.Name(s.app.Printer), s.app.T("daily.done"))
		}
	}
	style := f.Body(15).In(f.Pad(b, r)).At(widget.Middle)
	style.Font.Bold = day.Equal(today)
	r = r.Centred(r.W, 38)
	if len(won) > 0 {
		marks := r.CutBottom(16, 0).Centred(float64(len(won))*17, 16)
		for i, icon := range won {
			f.Icon(icon, marks.Tile(i, len(won), 1, 0), 15, f.Theme.Accent)
		}
	}
	f.Label(strconv.Itoa(day.Day()), r, style)
}
