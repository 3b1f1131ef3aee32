package themes_test

import (
	"testing"

	"mulligan/internal/games/spider"
	"mulligan/internal/games/spider/spidertest"
	"mulligan/internal/games/spider/themes"
	"mulligan/internal/games/spider/wording"
	"mulligan/internal/locale"
	"mulligan/internal/solitaire/fair"
)

func TestEachReason(t *testing.T) {
	p := spidertest.Table(2, "KS 7S", "KH 8H", "KH 8S", "AS | 7H", "QS 9S", "2S 6H", "3H", "KS 4S", "KS", "", "AS AS AS AS AS AS AS AS AS AS")
	for _, c := range []struct{ played, better, want string }{
		{"1:7S>2", "1:7S>3", "7♠ goes on 8♥, when it could have gone on its own suit."},
		{"1:7S>2", "4:7H>2", "7♠ takes the place on 8♥, where 7♥ would have joined its own suit."},
		{"1:7S>2", "2:8H>5", "7♠ pins 8♥ under another suit, and 8♥ had to move first."},
		{"1:7S>3", "4:7H>3", "7♠ takes the place on 8♠. From column 4, 7♥ would have gone there and turned up a card."},
		{"1:7S>3", "7:3H>8", "Instead of moving 7♠, you could have moved 3♥ away and emptied column 7."},
		{"1:7S>10", "1:7S>3", "7♠ uses up an empty column, though it could have found a place on another card."},
		{"1:7S>10", "4:7H>10", "7♠ takes the only empty column, which 7♥ in column 4 needed more."},
		{"draw", "1:7S>3+4:7H>2", "Before the deal, 7♥ could have left column 4 and turned up a card. That takes 2 moves in all."},
		{"draw", "1:7S>3", "Before the deal, 7♠ in column 1 could have joined its own suit."},
		{"1:7S>3", "6:6H>4", ""},
	} {
		played, _ := spider.ParseAction(c.played)
		better, _ := spider.ParseMove(c.better)
		r, got := themes.Explain(t.Context(), fair.Slip[spider.Position, spider.Action]{Before: p, Played: played, Better: better.Actions()}), ""
		if r.Theme != fair.Other {
			got = wording.In(locale.New("en")).Reason(r)
		}
		if got != c.want {
			t.Errorf("%s for %s: %q, want %q", c.played, c.better, got, c.want)
		}
	}
}
