//go:build !js

package cli

import (
	"encoding/json"
	"time"

	"mulligan/internal/fields"
	"mulligan/internal/play"
	"mulligan/internal/stats"
)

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
