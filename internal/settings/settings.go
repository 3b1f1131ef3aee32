// Package settings holds the player's preferences. Each game declares its own, as a Switch or a Choice.
package settings

import (
	"maps"
	"slices"
	"strconv"

	"mulligan/internal/fields"
)

// Setting is a Switch or a Choice.
type Setting interface {
	// FileKey is its name in the file.
	FileKey() string
}

// Switch is a setting that is on or off.
type Switch struct {
	Key     string // in the file
	Name    string // its messages are settings.NAME and settings.NAME.detail
	Default bool
}

// Choice is a setting with one of several values.
type Choice struct {
	Key     string // in the file
	Name    string // its messages are settings.NAME and settings.NAME.VALUE
	Values  []string
	Default string
	// Replaces is the switch that an earlier release saved in its place, or nil.
	Replaces *OldSwitch
}

// OldSwitch says what a switch that became a Choice stands for, until the player chooses again.
type OldSwitch struct{ Key, On, Off string }

// FileKey implements Setting.
func (s Switch) FileKey() string { return s.Key }

// FileKey implements Setting.
func (c Choice) FileKey() string { return c.Key }

// Change is new values for some settings, by key.
type Change = fields.Map

// To is the change that turns the switch on or off.
func (s Switch) To(on bool) Change { return Change{s.Key: strconv.FormatBool(on)} }

// To is the change that picks a value.
func (c Choice) To(value string) Change { return Change{c.Key: value} }

// Values are the player's settings at one moment. The zero value is a new player's.
type Values struct{ chosen fields.Map }

// On is the state of a switch.
func (v Values) On(s Switch) bool {
	if value := v.chosen[s.Key]; value == "true" || value == "false" {
		return value == "true"
	}
	return s.Default
}

// Of is the value of a choice.
func (v Values) Of(c Choice) string {
	if value, chosen := v.chosen[c.Key]; chosen && slices.Contains(c.Values, value) {
		return value
	}
	if old := c.Replaces; old != nil {
		switch v.chosen[old.Key] {
		case "true":
			return old.On
		case "false":
			return old.Off
		}
	}
	return c.Default
}

// With is the values after a change.
func (v Values) With(change Change) Values {
	chosen := make(fields.Map, len(v.chosen)+len(change))
	maps.Copy(chosen, v.chosen)
	maps.Copy(chosen, change)
	return Values{chosen}
}
