package locale

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"mulligan/internal/games/klondike"
	"mulligan/internal/play"
	"mulligan/internal/stats"
	"mulligan/internal/timeline"
)

// Clock is a time played, as 4:07 or 1:04:07.
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// WinTime is a record's best or median time, or a dash if it has no wins.
func WinTime(r stats.Record, d time.Duration) string {
	if r.Won == 0 {
		return "–"
	}
	return Clock(d)
}

// Details joins short facts on one line, leaving out empty ones.
func Details(facts ...string) string {
	var kept []string
	for _, fact := range facts {
		if fact != "" {
			kept = append(kept, fact)
		}
	}
	return strings.Join(kept, " · ")
}

// Game names a game.
func (p *Printer) Game(kind play.Kind) string { return p.T(ID(kind) + ".name") }

// Grade names a level or a difficulty, with the draw if there is one.
func (p *Printer) Grade(name string, draw klondike.DrawCount) string {
	var level, drawn string
	if name != "" {
		level = p.T("level." + ID(name))
	}
	if draw != 0 {
		drawn = p.F("klondike.draw", Args{"Cards": draw})
	}
	return Details(drawn, level)
}

// Variant tells one game of a kind from another: its level, and its date, title or number.
func (p *Printer) Variant(h play.Header) string {
	var daily, number string
	if day, err := h.Daily.Time(); err == nil {
		daily = p.F("daily.of", Args{"Day": p.Day(day)})
	}
	if h.Number != nil {
		number = p.F("klondike.deal", Args{"Number": *h.Number})
	}
	return Details(p.Grade(h.Level, h.Draw), cmp.Or(daily, h.Title, number))
}

// Day is a date without its year.
func (p *Printer) Day(t time.Time) string { return t.Format(p.T("date.day")) }

// Move says what the move that led to a step was.
func (p *Printer) Move(game play.Game, n timeline.Node) string {
	return MoveWordings[game.Core().Header.Game](p, game, n)
}

// MoveWordings words each game's moves.
var MoveWordings = map[play.Kind]func(*Printer, play.Game, timeline.Node) string{}

// Outlook says whether a game can still be won.
func (p *Printer) Outlook(o play.Outlook) string { return p.T("klondike.outlook." + ID(o.String())) }

// Step describes a step and its marks.
func (p *Printer) Step(game play.Game, n timeline.Node, marks play.Mark) string {
	sentences := []string{p.T("timeline.start")}
	if n != timeline.Root {
		sentences[0] = p.F("timeline.move", Args{"Step": game.Core().Tree().Step(n), "Move": p.Move(game, n)})
	}
	if marks.Has(play.Clash) {
		marks &^= play.Wrong
	}
	for _, named := range []struct {
		mark play.Mark
		id   ID
	}{
		{play.Clash, "mark.clash"}, {play.Wrong, "mark.wrong"}, {play.Fatal, "mark.fatal"},
		{play.Hinted, "mark.hinted"}, {play.Bookmarked, "mark.bookmarked"}, {play.Winning, "mark.winning"},
	} {
		if marks.Has(named.mark) {
			sentences = append(sentences, p.T(named.id))
		}
	}
	return p.Sentences(sentences...)
}

// Fork describes a branch.
func (p *Printer) Fork(tree *timeline.Tree, fork timeline.Fork) string {
	id := ID("timeline.fork")
	if fork.Branch == tree.Current() {
		id = "timeline.current"
	}
	return p.F(id, Args{"Number": fork.Branch.Number(), "From": fork.From, "Last": tree.Step(fork.Tip)})
}

// Rescued says how far a rescue went, and which move was to blame.
func (p *Printer) Rescued(game play.Game, r play.Rescued) string {
	id := ID(game.Core().Header.Game) + ".rescued"
	if !r.Proven {
		id = "klondike.rescued.unsure"
	}
	return p.F(id, Args{"Count": r.Steps, "Move": p.Move(game, r.Culprit)})
}

// Tally gives a game's counts, without its time.
func (p *Printer) Tally(t play.Tally) string {
	return Details(
		p.F("tally.steps", Args{"Count": t.Steps}), p.F("tally.undos", Args{"Count": t.Undos}),
		p.F("tally.mistakes", Args{"Count": t.Mistakes}), p.F("tally.hints", Args{"Count": t.Hints}),
	)
}
