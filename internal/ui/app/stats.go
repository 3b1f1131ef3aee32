package app

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/stats"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// chartWins is how many of the latest wins the chart shows.
const chartWins = 30

// statsScreen shows the record of a game, in all or at one level.
type statsScreen struct {
	catalogue
	surveyor
	kit     *board.Kit
	results map[play.Kind]stats.Game
	level   string // the name of the row picked in the table
}

func (s *statsScreen) derive() {
	s.results = map[play.Kind]stats.Game{}
	for _, d := range s.app.library.Definitions {
		s.results[d.Kind] = stats.Of(d, s.games)
	}
}

func (s *statsScreen) update() {
	if s.load(s.derive); s.loaded {
		s.survey(s.app)
	}
}

type statsRow struct {
	name string
	stats.Record
}

func (s *statsScreen) draw(f *widget.Frame) {
	body := s.app.page(f, s.app.T("stats.name"), widthFor(f))
	s.app.chooseGame(f, &body, &s.kit)
	if !s.loaded {
		return
	}
	game := s.results[s.kit.Kind]
	rows := []statsRow{{s.app.T("stats.all"), game.Record}}
	for _, level := range game.Levels {
		rows = append(rows, statsRow{game.Grade(s.app.Printer, level.Level, level.Options), level.Record})
	}
	picked := max(0, slices.IndexFunc(rows, func(row statsRow) bool { return row.name == s.level }))
	f.Column("stats", body, func(rest *scene.Rect) {
		if game.Played == 0 {
			rest.CutTop(48, 0)
			f.Paragraph(s.app.T("stats.none"), rest, 0, f.Quiet(widget.Normal).At(widget.Middle))
			return
		}
		inColumns(rest, func(rest *scene.Rect) {
			s.app.drawFigures(f, rest, rows[picked].Record)
			s.app.drawChart(f, rest.CutTop(160, widget.Gap), rows[picked].Unaided)
		}, func(rest *scene.Rect) {
			s.drawTable(f, rest, rows, picked)
			s.drawSlips(f, s.app, s.kit, rest)
		})
	})
}

func (s *statsScreen) drawTable(f *widget.Frame, rest *scene.Rect, rows []statsRow, picked int) {
	a := s.app
	columns := func(r scene.Rect, style widget.Style, cells ...string) {
		r = r.Inset(12, 0)
		name := r.CutLeft(r.W*0.42, 0)
		f.Paragraph(cells[0], new(name.Centred(name.W, f.Height(cells[0], name.W, style))), 0, style)
		for i, cell := range cells[1:] {
			f.Label(cell, r.Tile(i, len(cells)-1, 1, 4), style.At(widget.End))
		}
	}
	columns(rest.CutTop(f.Grown(32, 1), 0), f.Quiet(widget.Small), a.T("stats.level"), a.T("stats.won"), a.T("stats.best"), a.T("stats.median"))
	for i, row := range rows {
		best, median := row.Unaided.Clocks()
		cells := []string{row.name, fmt.Sprint(row.Won, " / ", row.Played), best, median}
		b := widget.Button{ID: "row." + strconv.Itoa(i), Label: locale.Details(cells...), Look: widget.Card, Press: func() { s.level = row.name }}
		if i == picked {
			b.Look = widget.Chosen
		}
		r := rest.CutTop(max(widget.Target, f.Height(row.name, (rest.W-24)*0.42, f.Body(widget.Normal))+8), 4)
		columns(r, f.Body(widget.Normal).In(f.Pad(b, r)), cells...)
	}
}

func (a *App) drawFigures(f *widget.Frame, rest *scene.Rect, r stats.Record) {
	rate := "–"
	if r.Played > 0 {
		rate = fmt.Sprint(100*r.Won/r.Played, "%")
	}
	best, median := r.Unaided.Clocks()
	type shown struct {
		name  locale.ID
		value string
	}
	figures := []shown{
		{"stats.played", strconv.Itoa(r.Played)}, {"stats.won", strconv.Itoa(r.Won)},
		{"stats.rate", rate}, {"stats.unaided", strconv.Itoa(len(r.Unaided))},
		{"stats.streak", strconv.Itoa(r.Streak)}, {"stats.best-streak", strconv.Itoa(r.BestStreak)},
		{"stats.best-time", best}, {"stats.median-time", median},
	}
	for _, own := range r.Figures {
		figures = append(figures, shown{"stats." + locale.ID(own.Name), own.Text(a.Printer, own.Value)})
	}
	columns := 4
	if rest.W < 560*(1+f.Larger) {
		columns = 2
	}
	rows := (len(figures) + columns - 1) / columns
	area := rest.CutTop(float64(rows)*(f.Grown(66, 2)+widget.Gap)-widget.Gap, widget.Gap)
	for i, figure := range figures {
		tile := area.Tile(i, columns, rows, widget.Gap)
		f.Panel(tile)
		tile = tile.Inset(12, 7)
		f.Label(figure.value, tile.CutTop(f.Grown(32, 1), 0), f.Strong(widget.Display))
		f.Label(a.T(figure.name), tile, f.Quiet(widget.Small))
		f.Speak(a.T(figure.name) + " " + figure.value)
	}
}

func (a *App) drawChart(f *widget.Frame, r scene.Rect, times []time.Duration) {
	f.Panel(r)
	r = r.Inset(12, 10)
	f.Label(a.T("stats.chart"), r.CutTop(f.Grown(20, 1), 10), f.Quiet(widget.Small))
	if len(times) == 0 {
		f.Label(a.T("stats.chart.none"), r, f.Quiet(widget.Small).At(widget.Middle))
		return
	}
	times = times[max(0, len(times)-chartWins):]
	longest := slices.Max(times).Truncate(time.Minute) + time.Minute
	axis := r.CutLeft(46, widget.Gap)
	r = r.Inset(0, 6)
	for _, share := range []float64{0, 0.5, 1} {
		y := r.Bottom() - share*r.H
		f.Fill(scene.Rect{X: r.X, Y: y, W: r.W, H: 1}, 0, f.Theme.Line)
		f.Label(locale.Clock(time.Duration(share*float64(longest))), scene.Rect{X: axis.X, Y: y - 8, W: axis.W, H: 16}, f.Quiet(widget.Small).At(widget.End))
	}
	for i, d := range times {
		bar := r.Tile(i, max(len(times), 12), 1, 3)
		f.Fill(bar.CutBottom(max(2, r.H*float64(d)/float64(longest)), 0), 2, f.Theme.Accent)
	}
}
