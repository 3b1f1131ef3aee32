// Package settings holds the player's preferences, and reads and writes their file.
package settings

import (
	"bytes"
	"encoding/json"
	"slices"

	"mulligan/internal/games/klondike"
	"mulligan/internal/games/klondike/dealer"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/store"
)

const file = "settings.json"

// Theme names a palette.
type Theme string

// The themes.
const (
	SystemTheme  Theme = "system"
	Light        Theme = "light"
	Dark         Theme = "dark"
	HighContrast Theme = "high-contrast"
)

// Themes lists them in the order offered.
var Themes = []Theme{SystemTheme, Light, Dark, HighContrast}

// Settings are the player's preferences. The JSON names are part of the file format.
type Settings struct {
	Language      string `json:"language"` // a BCP 47 tag, or "" to follow the system
	Theme         Theme  `json:"theme"`
	LeftHanded    bool   `json:"leftHanded"`
	ShowClock     bool   `json:"showClock"`
	ShowTimeline  bool   `json:"showTimeline"`
	ReducedMotion bool   `json:"reducedMotion"`
	Sound         bool   `json:"sound"`

	Highlight  bool   `json:"highlight"`
	CheckWrong bool   `json:"checkWrong"`
	DigitFirst bool   `json:"digitFirst"`
	LevelName  string `json:"level"`

	FourColour     bool               `json:"fourColour"`
	ShowScore      bool               `json:"showScore"`
	ShowVerdict    bool               `json:"showVerdict"`
	AutoPlay       bool               `json:"autoPlay"`
	Draw           klondike.DrawCount `json:"draw"`
	DifficultyName string             `json:"difficulty"`
}

// Default is what a new player gets.
func Default() Settings {
	return Settings{
		Theme: SystemTheme, ShowClock: true, Sound: true,
		Highlight: true, LevelName: sudoku.Easy.String(),
		ShowScore: true, ShowVerdict: true, Draw: klondike.DrawOne, DifficultyName: dealer.Easy.String(),
	}
}

// Level is the level of the next Sudoku.
func (s *Settings) Level() sudoku.Level {
	if level, ok := sudoku.ParseLevel(s.LevelName); ok && level != sudoku.Extreme {
		return level
	}
	return sudoku.Easy
}

// Difficulty is the difficulty of the next deal.
func (s *Settings) Difficulty() dealer.Difficulty {
	if difficulty, ok := dealer.ParseDifficulty(s.DifficultyName); ok {
		return difficulty
	}
	return dealer.Easy
}

// Load reads the settings. Whatever is missing or damaged takes its default.
func Load(backend store.Backend) Settings {
	s := Default()
	if data, err := backend.Read(file); err == nil {
		data = bytes.TrimPrefix(data, []byte("\ufeff")) // Notepad adds it
		_ = json.Unmarshal(data, &s)                    // it leaves alone each field that it cannot read
	}
	if !slices.Contains(Themes, s.Theme) {
		s.Theme = SystemTheme
	}
	if s.Draw != klondike.DrawThree {
		s.Draw = klondike.DrawOne
	}
	s.LevelName, s.DifficultyName = s.Level().String(), s.Difficulty().String()
	return s
}

// Save writes the settings.
func (s *Settings) Save(backend store.Backend) error {
	data, err := json.MarshalIndent(s, "", "  ")
	if err != nil {
		return err
	}
	return backend.Replace(file, append(data, '\n'))
}
