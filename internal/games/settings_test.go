package games

import (
	"errors"
	"os"
	"slices"
	"testing"

	klondikeview "mulligan/internal/games/klondike/view"
	"mulligan/internal/games/sudoku/view"
	"mulligan/internal/settings"
	"mulligan/internal/store/storetest"
	"mulligan/internal/ui/solitaire"
)

// The fixture differs from the defaults in every field. It must never be edited: every later version has to read it.
func TestSettingsOfFormat1OpenWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/settings1.json")
	backend := &storetest.Memory{}
	if err := errors.Join(err, backend.Replace(settings.File, data)); err != nil {
		t.Fatal(err)
	}
	got := settings.Load(backend)
	for _, s := range []settings.Switch{
		settings.LeftHanded, settings.ShowClock, settings.ShowTimeline, settings.ReducedMotion, settings.Sound,
		view.Highlight, view.CheckWrong, view.DigitFirst, solitaire.FourColour, klondikeview.AutoPlay, solitaire.ShowScore,
	} {
		if got.On(s) == s.Default {
			t.Errorf("%s is lost", s.Key)
		}
	}
	puzzle, deal := All.Of("sudoku").Chosen(got), All.Of("klondike").Chosen(got)
	chosen := []string{got.Of(settings.Language), got.Of(settings.Themes), puzzle.Level, deal.Level, deal.Options["draw"], got.Of(solitaire.Indicator)}
	if !slices.Equal(chosen, []string{"zh-TW", "high-contrast", "expert", "any", "3", "never"}) {
		t.Errorf("the choices are %v", chosen)
	}
}
