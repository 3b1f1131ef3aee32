//go:build !js

package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/rivo/uniseg"

	"mulligan/internal/games/klondike"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/stats"
	"mulligan/internal/store"
)

type statsCommand struct {
	JSON bool `help:"Print JSON."`
}

func (statsCommand) Help() string { return examples("mulligan stats", "mulligan stats --json") }

func (cmd *statsCommand) Run(c *console) error {
	catalogue := play.NewLibrary(store.Home(), func() {}).Catalogue(context.Background())
	for _, trouble := range catalogue.Troubles {
		c.complain(trouble)
	}
	var games []stats.Game
	for _, kind := range play.Kinds {
		games = append(games, stats.Of(kind, catalogue.Games))
	}
	if cmd.JSON {
		return json.NewEncoder(c.stdout).Encode(statsJSON(games))
	}
	rows := [][]string{{""}}
	for _, id := range []locale.ID{"played", "won", "unaided", "streak", "best-streak", "best", "median"} {
		rows[0] = append(rows[0], c.T("stats."+id))
	}
	for _, game := range games {
		rows = append(rows, statsRow(c.Game(game.Kind), game.Record))
		for _, level := range game.Levels {
			rows = append(rows, statsRow("  "+c.Grade(level.Name, level.Draw), level.Record))
		}
	}
	_, err := fmt.Fprint(c.stdout, table(rows))
	return err
}

func statsRow(name string, r stats.Record) []string {
	counts := strings.Fields(fmt.Sprint(r.Played, r.Won, r.Unaided, r.Streak, r.BestStreak))
	return append(append([]string{name}, counts...), locale.WinTime(r, r.Best), locale.WinTime(r, r.Median))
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
	Level      string             `json:"level,omitempty"`
	Draw       klondike.DrawCount `json:"draw,omitempty"`
	Played     int                `json:"played"`
	Won        int                `json:"won"`
	Unaided    int                `json:"unaided"`
	Streak     int                `json:"streak"`
	BestStreak int                `json:"bestStreak"`
	Best       *int               `json:"bestSeconds"`
	Median     *int               `json:"medianSeconds"`
	Levels     []recordJSON       `json:"levels,omitzero"`
}

func statsJSON(games []stats.Game) map[play.Kind]recordJSON {
	convert := func(r stats.Record) recordJSON {
		converted := recordJSON{Played: r.Played, Won: r.Won, Unaided: r.Unaided, Streak: r.Streak, BestStreak: r.BestStreak}
		if r.Won > 0 {
			converted.Best, converted.Median = new(int(r.Best/time.Second)), new(int(r.Median/time.Second))
		}
		return converted
	}
	all := map[play.Kind]recordJSON{}
	for _, game := range games {
		total := convert(game.Record)
		total.Levels = []recordJSON{}
		for _, level := range game.Levels {
			row := convert(level.Record)
			row.Level, row.Draw = level.Name, level.Draw
			total.Levels = append(total.Levels, row)
		}
		all[game.Kind] = total
	}
	return all
}
