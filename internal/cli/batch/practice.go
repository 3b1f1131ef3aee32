//go:build !js

package batch

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"mulligan/internal/fields"
	"mulligan/internal/search"
	"mulligan/internal/solitaire"
	"mulligan/internal/solitaire/fair"
)

// Practising is the flags of a card game's practice command.
type Practising struct {
	Theme fair.Theme `help:"The kind of slip; any by default." placeholder:"ID"`
	Count Positive   `help:"How many drills." short:"n" default:"1"`
	Seed  *uint64    `help:"The first drill's seed; the others count on from it. Random by default." placeholder:"N"`
	Parallel
}

// PractisingHelp describes the output of Print.
func PractisingHelp(themes []fair.Theme) string {
	return fmt.Sprintf("Each line is JSON: a deal, the actions to a position, its good actions and a tempting mistake. Themes: %v.\n\n", themes)
}

// Check is Validate for a game's themes.
func (p Practising) Check(themes []fair.Theme) error {
	if p.Theme != "" && !slices.Contains(themes, p.Theme) {
		return fmt.Errorf("--theme %q is not one of this game's: %v", p.Theme, themes)
	}
	return p.Validate()
}

// Print prints drills, each with the values of some options that are numbers.
func (p Practising) Print(c *Console, newDrill search.Func[solitaire.Order, solitaire.Drill], options ...string) error {
	return Each(Counting(OrRandom(p.Seed), int(p.Count)), func(ctx context.Context, out []byte, seed uint64) ([]byte, error) {
		d, err := newDrill(ctx, solitaire.Order{Theme: p.Theme, Seed: seed, WithGood: true})
		if err != nil {
			return out, err
		}
		shared, _ := json.Marshal(struct { // it holds only text
			Deal     string     `json:"deal"`
			Actions  []string   `json:"actions"`
			Theme    fair.Theme `json:"theme"`
			Good     []string   `json:"good"`
			Tempting string     `json:"tempting"`
		}{d.Start.Start, append([]string{}, d.Moves...), d.Theme, d.Good, d.Tempting})
		numbers := map[string]json.Number{}
		for _, name := range options {
			numbers[name] = json.Number(d.Start.Fields[name])
		}
		own, err := json.Marshal(numbers)
		return append(append(out, fields.Join(shared, own)...), '\n'), err
	}).Run(c, p.Parallel)
}
