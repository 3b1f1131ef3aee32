package settings

import (
	"os"
	"testing"

	"mulligan/internal/games/klondike"
	"mulligan/internal/store/storetest"
)

// changed differs from Default in every field.
var changed = Settings{
	Language: "zh-TW", Theme: HighContrast, LeftHanded: true, ShowTimeline: true, ReducedMotion: true,
	CheckWrong: true, DigitFirst: true, LevelName: "expert",
	FourColour: true, AutoPlay: true, Draw: klondike.DrawThree, DifficultyName: "any",
}

func load(t *testing.T, text string) Settings {
	t.Helper()
	backend := &storetest.Memory{}
	if err := backend.Replace(file, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return Load(backend)
}

// The fixture must never be edited: every later version has to read it.
func TestVersion1OpensWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.json")
	if got := load(t, string(data)); err != nil || got != changed {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestSettingsSurviveSaving(t *testing.T) {
	backend := &storetest.Memory{}
	if got := Load(backend); got != Default() {
		t.Errorf("a new player gets %+v", got)
	}
	if err := changed.Save(backend); err != nil || Load(backend) != changed {
		t.Errorf("got %+v, %v", Load(backend), err)
	}
}

func TestDamageFallsBackToDefaults(t *testing.T) {
	for _, text := range []string{
		"", "null", "[]", "7", "\x00\xff", `{"theme":"dark"`, `{"theme":"mauve","draw":2,"level":"extreme","difficulty":"?"}`,
		`{"theme":3,"draw":300,"sound":"no","level":null}`,
	} {
		if got := load(t, text); got != Default() {
			t.Errorf("%q gives %+v", text, got)
		}
	}
}

func TestSoundFieldsOutliveTheirNeighbours(t *testing.T) {
	want := Default()
	want.Theme, want.Sound = Dark, false
	if got := load(t, "\ufeff"+`{"theme":"dark","draw":"three","fromTheFuture":1,"sound":false}`); got != want {
		t.Errorf("got %+v", got)
	}
}
