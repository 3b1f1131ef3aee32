package solitaire

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"

	"mulligan/internal/cards"
	"mulligan/internal/play"
	"mulligan/internal/solitaire/fair"
)

// seed is where a drill is to be found: on the casual way through a numbered deal. Most themes are too rare to look for while a player waits.
type seed struct {
	theme    fair.Theme
	deal     uint64
	step     int
	tempting string
}

func (c *Course[P, A]) seeds() (all []seed) {
	for line := range strings.Lines(c.seedLines) {
		var s seed
		if _, err := fmt.Sscan(line, &s.theme, &s.deal, &s.step, &s.tempting); err == nil {
			all = append(all, s)
		}
	}
	return all
}

func (c *Course[P, A]) numbered(deal uint64) play.Header {
	header, _ := c.Definition.Numbered(deal, c.Options[deal%uint64(len(c.Options))]) // every game has the numbers from 1 up
	return header
}

// longestWalk keeps drills out of the endless end of a lost game.
const longestWalk = 120

// walk plays natural actions at random, and gives each position with the actions so far.
func (c *Course[P, A]) walk(deal uint64) iter.Seq2[P, []A] {
	return func(yield func(P, []A) bool) {
		p, _ := c.Start(c.numbered(deal)) // it is the game's own
		random, met := rand.New(rand.NewPCG(deal, 0)), map[P]bool{}
		for line := []A{}; len(line) <= longestWalk && yield(p, line); {
			met[c.Rules.Essence(p)] = true
			after := func(a A) P {
				next := p
				_ = c.Rules.Coach.Apply(&next, a) // it is legal
				return next
			}
			fresh := slices.DeleteFunc(c.Natural(&p), func(a A) bool { return met[c.Rules.Essence(after(a))] })
			if len(fresh) == 0 {
				return
			}
			// The later an action is listed, the less it appeals, and the last is taken only if there is no other.
			a := fresh[min(random.IntN(len(fresh)), random.IntN(max(1, len(fresh)-1)))]
			p, line = after(a), append(line, a)
		}
	}
}

func (c *Course[P, A]) drillAt(s seed) Drill {
	d := Drill{Start: c.numbered(s.deal), Theme: s.theme, Tempting: s.tempting}
	for _, line := range c.walk(s.deal) {
		if len(line) == s.step {
			d.Moves = notations(line)
			break
		}
	}
	return d
}

const (
	// leastOdds keeps drills to games that are worth saving.
	leastOdds = 20 * fair.Point
	// mostLegal keeps a drill quick to judge, for the player and for the coach.
	mostLegal = 16
	leastCost = 8 * fair.Point
)

// FindSeeds looks through some deals for as many drills of each theme as are wanted, one in a deal at most.
func (c *Course[P, A]) FindSeeds(ctx context.Context, deals uint64, wanted int) string {
	found := map[fair.Theme][]seed{}
	for deal := uint64(1); deal <= deals && slices.ContainsFunc(c.Themes, func(t fair.Theme) bool { return len(found[t]) < wanted }); deal++ {
		var best seed
		candidates, limit, leastWrong, direct := c.Natural, mostLegal, 0.3, c.Direct
		if deal > deals/2 { // a theme that is still short has to make do with less
			candidates, limit, leastWrong, direct = c.Legal, 2*mostLegal, 0.1, direct && deal <= deals*3/4
		}
		lacks := func(t fair.Theme) bool {
			return slices.Contains(c.Themes, t) && len(found[t]) < wanted && (best.theme == "" || len(found[t]) < len(found[best.theme]))
		}
		examiner := c.Rules.Coach.Examiner("")
		for p, line := range c.walk(deal) {
			if odds := examiner.Odds(ctx, p); odds < leastOdds/4 {
				break
			} else if legal := len(c.Legal(&p)); odds < leastOdds || legal < 2 || legal > limit {
				continue
			}
			for _, a := range candidates(&p) {
				if theme, suspect := examiner.Suspect(ctx, p, a, leastCost); !suspect || !lacks(theme) {
					continue
				}
				j, _ := examiner.Slip(ctx, p, a)
				teaches := j.Grade == fair.Mistake && j.Best-j.Played >= leastCost && (!direct || len(j.Reason.Line) == 1)
				if teaches && lacks(j.Reason.Theme) && shareWrong(ctx, examiner, p, candidates(&p)) >= leastWrong {
					best = seed{j.Reason.Theme, deal, len(line), a.String()}
				}
			}
		}
		found[best.theme] = append(found[best.theme], best)
	}
	var text strings.Builder
	for i := range wanted {
		for _, theme := range c.Themes {
			if i < len(found[theme]) {
				s := found[theme][i]
				fmt.Fprintln(&text, s.theme, s.deal, s.step, s.tempting)
			}
		}
	}
	return text.String()
}

// shareWrong is how many of some actions are slips, or 0 if that is not known.
func shareWrong[P comparable, A cards.Action[A]](ctx context.Context, examiner fair.Examiner[P, A], p P, actions []A) float64 {
	good, sure := examiner.Sound(ctx, p, actions)
	if !sure {
		return 0
	}
	return 1 - float64(len(good))/float64(len(actions))
}
