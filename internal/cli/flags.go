//go:build !js

package cli

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"mulligan/internal/fields"
	"mulligan/internal/play"
)

// choiceFlags are the flags that choose a game: its level and options, a seed and a deal number.
// kong reads flags from struct tags, so the struct is made from the game's definition.
type choiceFlags struct {
	definition *play.Definition
	values     reflect.Value // a struct whose fields are nil where no flag was given
}

func newChoiceFlags(d *play.Definition) choiceFlags {
	var flags []reflect.StructField
	add := func(name string, kind reflect.Type, placeholder, help, xor string) {
		tag := fmt.Sprintf("name:%q placeholder:%q help:%q", name, placeholder, help)
		if xor != "" {
			tag += fmt.Sprintf(" xor:%q", xor)
		}
		flags = append(flags, reflect.StructField{Name: strings.ToUpper(name), Type: kind, Tag: reflect.StructTag(tag)})
	}
	text, number := reflect.TypeFor[*string](), reflect.TypeFor[*uint64]()
	for _, option := range d.Options {
		add(option.Name, text, cmp.Or(option.Placeholder, strings.Join(option.Setting.Values, "|")), option.Help, "")
	}
	if d.Numbered != nil {
		add("deal", number, "N", "Start the deal of this number, winnable or not.", "level,seed")
	}
	add("level", text, "L", "Start a game of this level: "+strings.Join(d.Level.Values, ", ")+".", "level")
	add("seed", number, "N", "Start the game that this seed picks; its level is "+d.Level.Default+" unless given.", "seed")
	return choiceFlags{d, reflect.New(reflect.StructOf(flags)).Elem()}
}

// flag is the value of a flag, or nil if it was not given.
func flag[T string | uint64](f choiceFlags, name string) *T {
	field := f.values.FieldByName(strings.ToUpper(name))
	if !field.IsValid() {
		return nil
	}
	return field.Interface().(*T)
}

func (f choiceFlags) seed() *uint64 { return flag[uint64](f, "seed") }
func (f choiceFlags) deal() *uint64 { return flag[uint64](f, "deal") }

// given reports whether any flag was.
func (f choiceFlags) given() bool { return !f.values.IsZero() }

// choice holds only the level and the options that were given.
func (f choiceFlags) choice() play.Choice {
	choice := play.Choice{Options: fields.Map{}}
	if level := flag[string](f, "level"); level != nil {
		choice.Level = *level
	}
	for _, option := range f.definition.Options {
		if value := flag[string](f, option.Name); value != nil {
			choice.Options[option.Name] = unpadded(*value)
		}
	}
	return choice
}

func (f choiceFlags) validate() error {
	check := func(name string, values []string) error {
		if value := flag[string](f, name); value != nil && !slices.Contains(values, unpadded(*value)) {
			return fmt.Errorf("--%s must be one of %s, but got %q", name, strings.Join(values, ", "), *value)
		}
		return nil
	}
	for _, option := range f.definition.Options {
		err := check(option.Name, option.Setting.Values)
		if value := flag[string](f, option.Name); value != nil && option.Check != nil {
			err = option.Check(unpadded(*value))
		}
		if err != nil {
			return err
		}
	}
	if number := f.deal(); number != nil {
		if _, err := f.definition.Numbered(*number, f.definition.OptionsIn(f.choice().Options)); err != nil {
			return fmt.Errorf("--deal: %w", err)
		}
	}
	return check("level", f.definition.LevelsFor(f.choice().Options))
}

// daily is the first of the game's dailies that agrees with the flags.
func (f choiceFlags) daily() (play.Choice, bool) {
	given := f.choice()
	for _, daily := range f.definition.Dailies {
		agrees := f.seed() == nil && f.deal() == nil && (given.Level == "" || given.Level == daily.Level)
		for name, value := range given.Options {
			agrees = agrees && f.definition.OptionsIn(daily.Options)[name] == value
		}
		if agrees {
			return daily, true
		}
	}
	return play.Choice{}, false
}
