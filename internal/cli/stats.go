//go:build !js

package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"mulligan/internal/cli/batch"
	"mulligan/internal/fields"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/stats"
)

type statsCommand struct {
	JSON bool `help:"Print JSON."`
}

func (statsCommand) Help() string { return batch.Examples("mulligan stats", "mulligan stats --json") }

func (cmd *statsCommand) Run(r *run) error {
	library := r.library(func() {})
	catalogue := library.Catalogue(context.Background())
	for _, trouble := range catalogue.Troubles {
		r.Complain(trouble)
	}
	var games []stats.Game
	for _, d := range library.Definitions {
		games = append(games, stats.Of(d, catalogue.Games))
	}
	if cmd.JSON {
		return json.NewEncoder(r.Stdout).Encode(statsJSON(games))
	}
	rows := [][]string{{""}}
	for _, id := range []locale.ID{"played", "won", "unaided", "streak", "best-streak", "best", "median", "best-unaided"} {
		rows[0] = append(rows[0], r.T("stats."+id))
	}
	for _, game := range games {
		rows = append(rows, statsRow(game.Name(r.Printer), game.Record))
		for _, level := range game.Levels {
			rows = append(rows, statsRow("  "+game.Grade(r.Printer, level.Level, level.Options), level.Record))
		}
	}
	text := table(rows)
	for _, game := range games {
		for _, figure := range game.Record.Figures {
			text += locale.Details(game.Name(r.Printer), r.T("stats."+locale.ID(figure.Name))+" "+figure.Text(r.Printer, figure.Value)) + "\n"
		}
	}
	_, err := fmt.Fprint(r.Stdout, text)
	return err
}

func statsRow(name string, r stats.Record) []string {
	counts := strings.Fields(fmt.Sprint(r.Played, r.Won, len(r.Unaided), r.Streak, r.BestStreak))
	best, median := r.Times.Clocks()
	bestUnaided, _ := r.Unaided.Clocks()
	return append(append([]string{name}, counts...), best, median, bestUnaided)
}

// table lines up columns by their width on a terminal, which text/tabwriter gets wrong for Chinese.
func table(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	var text strings.Builder
	for _, row := range rows {
		padding := func(i int) string { return strings.Repeat(" ", widths[i]-uniseg.StringWidth(row[i])) }
		text.WriteString(row[0] + padding(0))
		for i := 1; i < len(row); i++ {
			text.WriteString("  " + padding(i) + row[i])
		}
		text.WriteString("\n")
	}
	return text.String()
}

type recordJSON struct {
	Played        int            `json:"played"`
	Won           int            `json:"won"`
	Unaided       int            `json:"unaided"`
	Streak        int            `json:"streak"`
	BestStreak    int            `json:"bestStreak"`
	Best          *int           `json:"bestSeconds"`
	Median        *int           `json:"medianSeconds"`
	Figures       map[string]int `json:"figures,omitempty"`
	Levels        []levelJSON    `json:"levels,omitzero"`
	BestUnaided   *int           `json:"bestUnaidedSeconds"`
	MedianUnaided *int           `json:"medianUnaidedSeconds"`
}

// levelJSON is a record with its level and its game's options before it.
type levelJSON stats.Level

func (l levelJSON) MarshalJSON() ([]byte, error) {
	level, _ := json.Marshal(map[string]string{"level": l.Level}) // text can always be written
	options, _ := json.Marshal(l.Options)
	record, err := json.Marshal(recordOf(l.Record))
	return fields.Join(level, options, record), err
}

func seconds(times stats.Times) (best, median *int) {
	if len(times) == 0 {
		return nil, nil
	}
	return new(int(times.Best() / time.Second)), new(int(times.Median() / time.Second))
}

func recordOf(r stats.Record) recordJSON {
	j := recordJSON{Played: r.Played, Won: r.Won, Unaided: len(r.Unaided), Streak: r.Streak, BestStreak: r.BestStreak}
	j.Figures = map[string]int{}
	for _, figure := range r.Figures {
		j.Figures[figure.Name] = figure.Value
	}
	j.Best, j.Median = seconds(r.Times)
	j.BestUnaided, j.MedianUnaided = seconds(r.Unaided)
	return j
}

func statsJSON(games []stats.Game) map[play.Kind]recordJSON {
	all := map[play.Kind]recordJSON{}
	for _, game := range games {
		total := recordOf(game.Record)
		total.Levels = []levelJSON{}
		for _, level := range game.Levels {
			total.Levels = append(total.Levels, levelJSON(level))
		}
		all[game.Kind] = total
	}
	return all
}
