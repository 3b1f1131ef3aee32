package game

import (
	"fmt"
	"os"
	"testing"

	"mulligan/internal/fields"
	"mulligan/internal/play"
	"mulligan/internal/play/playtest"
)

// testdata/killer.mulligan has the feature "variants". It must never be edited: every later version has to open it.
func TestASaveOfAKillerOpensWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/killer.mulligan")
	playtest.Must(t, err)
	s := playtest.Sit(t, Definition)
	s.Put("killer", data)
	g := s.Opened("killer").(*Game)
	end := g.Position()
	got := []any{g.Damage, g.Step(), g.Tree().Branches(), end.Layout().Variant(), end.Digit(0), end.Notes(1), g.Header.Fields, g.Header.Level}
	if want := "[<nil> 3 2 killer 9 2345678 map[variant:killer] medium]"; fmt.Sprint(got) != want {
		t.Errorf("got  %v\nwant %s", got, want)
	}
}

func TestALevelMovesToTheNearestThatAVariantHas(t *testing.T) {
	for _, c := range []struct{ variant, level, want string }{
		{"", "extreme", "extreme"}, {"killer", "beginner", "easy"}, {"killer", "medium", "medium"}, {"jigsaw", "extreme", "hard"}, {"4x4", "hard", "easy"},
	} {
		if got := Definition.Fitted(play.Choice{Level: c.level, Options: fields.Map{variantName: c.variant}}).Level; got != c.want {
			t.Errorf("%q at %s gives %s, want %s", c.variant, c.level, got, c.want)
		}
	}
}

func TestDamagedLinksGiveNoPuzzle(t *testing.T) {
	for _, parts := range [][]string{nil, {""}, {"2x2"}, {"2x2", "o"}, {"2x2", "p", "a"}, {"3x3k", "zzzc", "a"}, {easyPuzzle.Start, "a"}} {
		if header, ok := parseLink(parts); ok {
			t.Errorf("%q gives %s", parts, header.Start)
		}
	}
}

func TestASavesVariantIsThatOfItsPuzzle(t *testing.T) {
	for _, claimed := range []string{"killer", "\x1b[2J"} {
		header := easyPuzzle
		header.Fields = header.Fields.With(variantName, claimed)
		if got := playtest.Sit(t, Definition).Begin(header).Core().Header.Fields[variantName]; got != "" {
			t.Errorf("a classic puzzle that claims to be %q is shown as %q", claimed, got)
		}
	}
}
