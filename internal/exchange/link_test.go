package exchange_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"mulligan/internal/exchange"
	"mulligan/internal/games/klondike"
	klondikegame "mulligan/internal/games/klondike/game"
	sudokugame "mulligan/internal/games/sudoku/game"
	"mulligan/internal/play"
)

// Links that have been sent must go on opening, so these must never change.
var shared = map[string]play.Header{
	"#sudoku-" + zeros + "-88f3": {Game: puzzles.Kind, Start: grid, Level: "easy"},
	"#klondike-3-42-723b":        deal42,
	"#klondike-1-" + strings.ReplaceAll(dealt, " ", "") + "-9eb9": klondikegame.Given(klondike.DealNumber(42).Deal(), klondike.Rules{Draw: klondike.DrawOne}),
}

func TestALinkOpensTheGameThatItWasMadeFrom(t *testing.T) {
	for fragment, header := range shared {
		if got := exchange.Fragment(games[slices.IndexFunc(games, func(d *play.Definition) bool { return d.Kind == header.Game })], header); got != fragment {
			t.Errorf("got %s, want %s", got, fragment)
		}
		if got, err := exchange.ParseLink(t.Context(), games, "https://example.org/"+fragment); err != nil || !reflect.DeepEqual(got, header) {
			t.Errorf("%s opens %+v, %v", fragment, got, err)
		}
	}
}

func TestADamagedLinkNeverOpensAnotherGame(t *testing.T) {
	damaged := []string{"#" + exchange.Signed("klondike-2-42"), "#" + exchange.Signed("klondike-1-AC2C"), "#" + exchange.Signed("sudoku-123"), "#" + exchange.Signed("chess-1")}
	for fragment := range shared {
		for i := range fragment {
			damaged = append(damaged, fragment[:i], fragment[:i]+fragment[i+1:], fragment[:i]+string(fragment[i]^1)+fragment[i+1:])
		}
	}
	for _, link := range damaged {
		if got, err := exchange.ParseLink(t.Context(), games, link); !errors.Is(err, exchange.ErrDamagedLink) {
			t.Errorf("%s opens %+v, %v", link, got, err)
		}
	}
}

func TestALinkToAnUnfitPuzzleSaysWhy(t *testing.T) {
	if _, err := exchange.ParseLink(t.Context(), games, exchange.Fragment(puzzles, play.Header{Game: puzzles.Kind, Start: "9" + grid[1:]})); !errors.Is(err, sudokugame.ClashingGivens) {
		t.Errorf("got %v", err)
	}
}
