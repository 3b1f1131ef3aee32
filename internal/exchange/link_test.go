package exchange

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"mulligan/internal/games/klondike"
	"mulligan/internal/play"
)

// Links that have been sent must go on opening, so these must never change.
var shared = map[string]play.Header{
	"#sudoku-" + zeros + "-88f3": {Game: play.SudokuKind, Start: grid, Level: "easy"},
	"#klondike-3-42-723b":        play.NumberedDeal(42, 3),
	"#klondike-1-" + strings.ReplaceAll(dealt, " ", "") + "-9eb9": play.GivenDeal(klondike.DealNumber(42).Deal(), 1),
}

func TestALinkOpensTheGameThatItWasMadeFrom(t *testing.T) {
	for fragment, header := range shared {
		if got := Fragment(header); got != fragment {
			t.Errorf("got %s, want %s", got, fragment)
		}
		if got, err := ParseLink(t.Context(), "https://example.org/"+fragment); err != nil || !reflect.DeepEqual(got, header) {
			t.Errorf("%s opens %+v, %v", fragment, got, err)
		}
	}
}

func TestADamagedLinkNeverOpensAnotherGame(t *testing.T) {
	damaged := []string{"#" + signed("klondike-2-42"), "#" + signed("klondike-1-AC2C"), "#" + signed("sudoku-123"), "#" + signed("chess-1")}
	for fragment := range shared {
		for i := range fragment {
			damaged = append(damaged, fragment[:i], fragment[:i]+fragment[i+1:], fragment[:i]+string(fragment[i]^1)+fragment[i+1:])
		}
	}
	for _, link := range damaged {
		if got, err := ParseLink(t.Context(), link); !errors.Is(err, ErrDamagedLink) {
			t.Errorf("%s opens %+v, %v", link, got, err)
		}
	}
}

func TestALinkToAnUnfitPuzzleSaysWhy(t *testing.T) {
	if _, err := ParseLink(t.Context(), Fragment(play.Header{Game: play.SudokuKind, Start: "9" + grid[1:]})); !errors.Is(err, play.ClashingGivens) {
		t.Errorf("got %v", err)
	}
}
