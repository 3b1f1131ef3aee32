package wording

import (
	"testing"

	"mulligan/internal/cards"
	"mulligan/internal/games/klondike"
	"mulligan/internal/locale"
)

func TestSentences(t *testing.T) {
	en, zh := In(locale.New(locale.English)), In(locale.New(locale.Chinese))
	misfit := klondike.Refusal{Reason: klondike.DoesNotFit, Other: cards.New(7, cards.Spades)}
	for _, c := range [][2]string{
		{en.Error(misfit), "Only a red 6 goes on a black 7."},
		{zh.Error(misfit), "黑色 7 上面只能放紅色 6。"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
