package solitaire

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/play"
	"mulligan/internal/solitaire/fair"
)

// Drill is a position in which a natural action is a mistake. It is plain data.
type Drill struct {
	Start    play.Header
	Moves    []string // from the start to the position
	Theme    fair.Theme
	Tempting string   `json:",omitempty"`
	Good     []string `json:",omitempty"`
}

// Order asks for the drill that a seed picks, of a theme or, if that is "", of any.
type Order struct {
	Theme    fair.Theme
	Seed     uint64
	WithGood bool // it takes far longer to judge every action than only the player's
}

// ErrNoDrill means that no seed of a theme gives a drill.
var ErrNoDrill = errors.New("there is no drill of that theme")

// PositionOf plays a drill's moves.
func (c *Course[P, A]) PositionOf(d Drill) (P, error) {
	p, err := c.Start(d.Start)
	for _, notation := range d.Moves {
		move, unread := c.Rules.Parse(notation)
		if err = errors.Join(err, unread); err == nil {
			p, err = p.Play(move)
		}
	}
	return p, err
}

// newDrill takes the seeds of a theme in turn, and disguises each in another way when it comes round again.
// Every drill is judged afresh, so one that the coach no longer calls a mistake is passed over.
func (c *Course[P, A]) newDrill(ctx context.Context, o Order) (Drill, error) {
	seeds := slices.DeleteFunc(c.seeds(), func(s seed) bool { return o.Theme != "" && s.theme != o.Theme })
	count := uint64(len(seeds))
	for passed := range count {
		s := seeds[(o.Seed+passed)%count]
		plain := c.drillAt(s)
		for _, d := range []Drill{c.Disguised(plain, o.Seed/count), plain} {
			if c.settle(ctx, &d, o.WithGood) || ctx.Err() != nil {
				return d, ctx.Err()
			}
		}
	}
	return Drill{}, ErrNoDrill
}

// settle reports whether a drill's tempting action is a mistake of its theme.
func (c *Course[P, A]) settle(ctx context.Context, d *Drill, withGood bool) bool {
	p, err := c.PositionOf(*d)
	tempting, unread := c.Rules.Parse(d.Tempting)
	if err != nil || unread != nil || !slices.Contains(c.Legal(&p), tempting.At(0)) {
		return false
	}
	examiner := c.Rules.Coach.Examiner("")
	if j, _ := examiner.Slip(ctx, p, tempting.At(0)); j.Grade != fair.Mistake || j.Reason.Theme != d.Theme {
		return false
	}
	if !withGood {
		return true
	}
	good, sure := examiner.Sound(ctx, p, c.Legal(&p))
	d.Good = notations(good)
	return sure
}

func notations[A fmt.Stringer](actions []A) (list []string) {
	for _, a := range actions {
		list = append(list, a.String())
	}
	return list
}

// relabellings are the ways to rename the suits that keep two of a colour together. The first changes nothing.
var relabellings = func() (all [][cards.Suits]cards.Suit) {
	for _, order := range strings.Fields("CDHS DCSH SHDC HSCD CHDS DSCH SDHC HCSD") {
		var to [cards.Suits]cards.Suit
		for suit := range to {
			card, _ := cards.Parse("A" + order[suit:suit+1])
			to[suit] = card.Suit()
		}
		all = append(all, to)
	}
	return all
}()

// AnyDisguise picks one that changes the look of any deal, however many suits it has.
func AnyDisguise(seed uint64) uint64 { return 2*(seed%uint64(len(relabellings))) + 1 }

// Disguised is a drill with its suits renamed, and its columns in another order if the game allows. Disguise 0 changes nothing.
func (c *Course[P, A]) Disguised(d Drill, disguise uint64) Drill {
	var deal cards.Deck
	var pack cards.Pack
	for name := range strings.FieldsSeq(d.Start.Start) {
		card, _ := cards.Parse(name) // PositionOf checks the deal
		deal, pack[card.Suit()] = append(deal, card), 1
	}
	fitting := slices.DeleteFunc(slices.Clone(relabellings), func(to [cards.Suits]cards.Suit) bool {
		return pack != cards.Pack{pack[to[0]], pack[to[1]], pack[to[2]], pack[to[3]]}
	})
	to, moved := fitting[disguise%uint64(len(fitting))], func(pile uint8) uint8 { return pile }
	for i, card := range deal {
		deal[i] = cards.New(card.Rank(), to[card.Suit()])
	}
	if c.Rearrange != nil && disguise/uint64(len(fitting))%2 == 1 {
		deal, moved = c.Rearrange(deal)
	}
	respell := func(notation string) string {
		move, _ := c.Rules.Parse(notation) // and the moves
		actions := move.Actions()
		for i, a := range actions {
			if r := a.Route(); strings.Contains(a.String(), ">") { // a draw names no card
				actions[i] = a.Along(cards.Route{Card: cards.New(r.Card.Rank(), to[r.Card.Suit()]), From: moved(r.From), To: moved(r.To)})
			}
		}
		return cards.NewMove(actions...).String()
	}
	d.Start.Start, d.Start.Fields = deal.String(), d.Start.Fields.With(play.NumberField, "")
	d.Moves, d.Tempting = slices.Clone(d.Moves), respell(d.Tempting) // a player's own has none, and stays so
	for i := range d.Moves {
		d.Moves[i] = respell(d.Moves[i])
	}
	return d
}
