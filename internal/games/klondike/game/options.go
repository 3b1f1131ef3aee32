package game

import (
	"cmp"
	"fmt"
	"strconv"

	"mulligan/internal/fields"
	"mulligan/internal/games/klondike"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/settings"
)

// The names of the options.
const (
	drawName    = "draw"
	scoringName = "scoring"
	passesName  = "passes"
)

// The features of a game whose rules are more than a draw.
const (
	otherScoring  play.Feature = "scoring"
	limitedPasses play.Feature = "passes"
)

var drawOption = play.Option{
	Name: drawName, Default: "1", Always: true, Help: "Start a game with this many cards to a draw; 1 by default.",
	Setting: settings.Choice{Key: "draw", Values: []string{"1", "3"}, Default: "1"},
	Label:   func(p *locale.Printer, value string) string { return p.F("klondike.draw", locale.Args{"Cards": value}) },
}

var scoringOption = play.Option{
	Name: scoringName, Default: klondike.Simple.String(), Advanced: true, PointsOnly: true,
	Help: "Start a game with this scoring; simple by default.",
	Setting: settings.Choice{
		Key: "scoring", Name: "scoring", Default: klondike.Standard.String(),
		Values: []string{klondike.Standard.String(), klondike.Vegas.String(), klondike.Simple.String()},
	},
	Label: func(p *locale.Printer, value string) string { return p.T("klondike.scoring." + locale.ID(value)) },
}

var passesOption = play.Option{
	Name: passesName, Default: klondike.Unlimited.String(), Advanced: true, Placeholder: "N|unlimited",
	Help:    "Start a game with this many passes through the stock; unlimited by default, but with Vegas scoring 1 in draw 1 and 3 in draw 3.",
	Setting: settings.Choice{Key: "passes", Name: "passes", Values: []string{"", "1", "3", klondike.Unlimited.String()}},
	Implied: func(earlier fields.Map) string {
		rules, _ := RulesOf(earlier) // a fault in them is found when the game is dealt
		return rules.Passes.String()
	},
	Check: func(value string) error {
		_, err := klondike.ParsePasses(value)
		return err
	},
	Label: func(p *locale.Printer, value string) string {
		passes, _ := klondike.ParsePasses(value)
		if passes == klondike.Unlimited {
			return p.T("klondike.passes.unlimited")
		}
		return p.F("klondike.passes", locale.Args{"Count": int(passes)})
	},
}

// dailies are a deal for each draw, with and without the scoring that the window starts on.
var dailies = []play.Choice{
	{Level: "medium", Options: fields.Map{drawName: "1"}},
	{Level: "medium", Options: fields.Map{drawName: "3"}},
	{Level: "medium", Options: fields.Map{drawName: "1", scoringName: klondike.Standard.String()}},
	{Level: "medium", Options: fields.Map{drawName: "3", scoringName: klondike.Standard.String()}},
}

// RulesOf is the rules that some options, or a header's fields, describe.
func RulesOf(options fields.Map) (klondike.Rules, error) {
	draw, err := strconv.ParseUint(options[drawName], 10, 8)
	if err != nil {
		return klondike.Rules{}, fmt.Errorf("there is no draw %q", options[drawName])
	}
	rules := klondike.Rules{Draw: klondike.DrawCount(draw)}
	rules.Scoring, err = klondike.ParseScoring(cmp.Or(options[scoringName], klondike.Simple.String()))
	if err != nil {
		return klondike.Rules{}, err
	}
	rules.Passes, err = klondike.ParsePasses(cmp.Or(options[passesName], klondike.DefaultPasses(rules.Draw, rules.Scoring).String()))
	if err != nil {
		return klondike.Rules{}, err
	}
	return rules, rules.Check()
}

// drawOnly reports whether the rules are those of every save in format 1.
func drawOnly(rules klondike.Rules) bool { return rules == klondike.Rules{Draw: rules.Draw} }

// fieldsOf is the inverse of RulesOf.
func fieldsOf(rules klondike.Rules) fields.Map {
	all := fields.Map{drawName: strconv.Itoa(int(rules.Draw))}
	if !drawOnly(rules) {
		all[scoringName], all[passesName] = rules.Scoring.String(), rules.Passes.String()
	}
	return all
}

// requireRules marks a save that only a program with its rules can play.
func requireRules(s *play.Session, rules klondike.Rules) {
	if rules.Scoring != klondike.Simple {
		s.Require(otherScoring)
	}
	if rules.Passes != klondike.Unlimited {
		s.Require(limitedPasses)
	}
}
