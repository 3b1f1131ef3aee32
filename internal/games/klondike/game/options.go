package game

import (
	"fmt"
	"strconv"

	"mulligan/internal/fields"
	"mulligan/internal/games/klondike"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
)

var drawOption = play.Option{
	Name: "draw", Default: "1", Always: true, Help: "Start a game with this many cards to a draw; 1 by default.",
	Setting: settings.Choice{Key: "draw", Values: []string{"1", "3"}, Default: "1"},
	Label:   func(p *locale.Printer, value string) string { return p.F("klondike.draw", locale.Args{"Cards": value}) },
}

// RulesOf is the rules that some options, or a header's fields, describe.
func RulesOf(options fields.Map) (klondike.Rules, error) {
	draw, err := strconv.ParseUint(options[drawOption.Name], 10, 8)
	if err != nil {
		return klondike.Rules{}, fmt.Errorf("there is no draw %q", options[drawOption.Name])
	}
	rules := klondike.Rules{Draw: klondike.DrawCount(draw)}
	return rules, rules.Check()
}

// fieldsOf is the inverse of RulesOf.
func fieldsOf(rules klondike.Rules) fields.Map {
	return fields.Map{drawOption.Name: strconv.Itoa(int(rules.Draw))}
}
