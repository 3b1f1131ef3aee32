//go:build !js

package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/rivo/uniseg"

	"mulligan/internal/cli/batch"
	"mulligan/internal/locale"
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
