package app

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/stats"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// dailyScreen is the calendar of daily games. Its days are midnights in UTC, which have no summer time.
type dailyScreen struct {
	catalogue
	done   map[play.Kind]stats.Calendar
	played map[play.Date][]play.Summary
	today  time.Time
	day    time.Time // the one picked
	month  time.Time // the first of the one shown
}

func midnight(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)
}

func newDailyScreen(a *App) *dailyScreen {
	s := &dailyScreen{catalogue: catalogue{app: a}}
	s.turnOver()
	return s
}

// turnOver follows the date. A player who has picked an earlier day keeps it.
func (s *dailyScreen) turnOver() {
	today := midnight(s.app.library.Now())
	if !today.Equal(s.today) && (s.day.Equal(s.today) || s.day.After(today)) {
		s.day, s.month = today, today.AddDate(0, 0, 1-today.Day())
	}
	s.today = today
}

func (s *dailyScreen) derive() {
	s.done = map[play.Kind]stats.Calendar{}
	for _, kit := range s.app.kits {
		s.done[kit.Kind] = stats.CalendarOf(kit.Kind, s.games)
	}
	s.played = map[play.Date][]play.Summary{}
	for _, g := range s.games {
		s.played[g.CountsFor()] = append(s.played[g.CountsFor()], g)
	}
}

func (s *dailyScreen) update() {
	s.turnOver()
	s.load(s.derive)
}

func (s *dailyScreen) draw(f *widget.Frame) {
	width, wide := pageWidth, f.Safe.W >= 760 && f.Safe.W > f.Safe.H
	if wide {
		width = wideWidth
	}
	body := s.app.page(f, s.app.T("daily.name"), width)
	f.WakeIn(time.Date(f.Now.Year(), f.Now.Month(), f.Now.Day()+1, 0, 0, 0, 0, f.Now.Location()).Sub(f.Now))
	f.Column("daily", body, func(rest *scene.Rect) {
		games, taken := rest, 320.0
		if wide { // the games stand beside the calendar
			games, taken = new(rest.CutLeft(rest.W*0.48, 2*margin)), 100
		}
		f.Paragraph(s.app.F("daily.intro", locale.Args{"Day": s.app.Day(s.day)}), games, widget.Gap, f.Quiet(widget.Small))
		for _, kit := range s.app.kits {
			if height := min(170, (body.H-90)/float64(len(s.app.kits))); wide && height >= 140 && games.W >= 500 {
				s.drawGameCard(f, kit, games.CutTop(height, widget.Gap))
			} else {
				s.drawGame(f, kit, games, scene.Clamp(body.H/10, 52, 68))
			}
		}
		s.drawMonth(f, rest, scene.Clamp((body.H-taken)/6, widget.Target+2, min(92, rest.W/6)))
	})
}

func (s *dailyScreen) drawMonth(f *widget.Frame, rest *scene.Rect, dayHeight float64) {
	bar := rest.CutTop(widget.Target, 0)
	f.IconButton(widget.Button{
		ID: "month.previous", Label: s.app.T("daily.previous"), Icon: art.IconBack, Look: widget.Bare, Disabled: s.month.Year() < 2000,
		Press: func() { s.month = s.month.AddDate(0, -1, 0) },
	}, bar.CutLeft(widget.Target, 0))
	f.IconButton(widget.Button{
		ID: "month.next", Label: s.app.T("daily.next"), Icon: art.IconForward, Look: widget.Bare, Disabled: s.month.AddDate(0, 1, 0).After(s.today),
		Press: func() { s.month = s.month.AddDate(0, 1, 0) },
	}, bar.CutRight(widget.Target, 0))
	f.Label(s.month.Format(s.app.T("date.month")), bar, f.Strong(widget.Large).At(widget.Middle))
	// On the narrowest phones the days take the margins, and close up, to stay large enough to touch.
	gap := scene.Clamp((rest.W-7*widget.Target)/6, 1, 4)
	overhang := scene.Clamp((7*widget.Target+6*gap-rest.W)/2, 0, margin)
	weekdays := rest.CutTop(26, 0).Inset(-overhang, 0)
	for i, name := range strings.Fields(s.app.T("date.weekdays")) {
		f.Label(name, weekdays.Tile(i, 7, 1, gap), f.Quiet(widget.Small).At(widget.Middle))
	}
	first, days := int(s.month.Weekday()), s.month.AddDate(0, 1, -1).Day()
	weeks := (first + days + 6) / 7
	area := rest.CutTop(float64(weeks)*(dayHeight+gap)-gap, 0).Inset(-overhang, 0)
	for i := range days {
		s.drawDay(f, s.month.AddDate(0, 0, i), area.Tile(first+i, 7, weeks, gap))
	}
}

func (s *dailyScreen) drawDay(f *widget.Frame, day time.Time, r scene.Rect) {
	date := play.DateOf(day)
	b := widget.Button{ID: "day." + string(date), Label: s.app.Day(day), Look: widget.Card, Disabled: day.After(s.today), Press: func() { s.day = day }}
	if day.Equal(s.day) {
		b.Look = widget.Chosen
	} else if b.Disabled {
		b.Look = widget.Bare
	}
	var icons []art.Icon
	for _, kit := range s.app.kits {
		if s.done[kit.Kind][date] {
			icons, b.Label = append(icons, kit.Icon), locale.Details(b.Label, kit.Name(s.app.Printer), s.app.T("daily.done"))
		}
	}
	if icons == nil && slices.ContainsFunc(s.played[date], isHalfPlayed) {
		icons, b.Label = []art.Icon{art.IconPause}, locale.Details(b.Label, s.app.T("home.continue"))
	}
	style := f.Body(widget.Normal).In(f.Pad(b, r)).At(widget.Middle)
	style.Font.Bold = day.Equal(s.today)
	r = r.Centred(r.W, f.Grown(38, 1))
	if len(icons) > 0 {
		marks := r.CutBottom(16, 0).Centred(min(r.W-2, float64(len(icons))*17), 16)
		for i, icon := range icons {
			f.Icon(icon, marks.Tile(i, len(icons), 1, 0), min(15, marks.W/float64(len(icons))), f.Theme.Accent)
		}
	}
	f.Label(strconv.Itoa(day.Day()), r, style)
}
