package stats

import (
	"slices"
	"time"

	"mulligan/internal/play"
)

// Loss is what the statistics would lose with a game.
type Loss struct {
	Win          bool
	BestTime     bool
	Streak       bool // a run of wins or of days would be shorter
	CalendarMark bool
}

// LossOf is what deleting one of the games would take with it.
func LossOf(d *play.Definition, games []play.Summary, doomed play.Summary, today time.Time) Loss {
	rest := slices.DeleteFunc(slices.Clone(games), func(s play.Summary) bool { return s.ID == doomed.ID })
	before, after := Of(d, games), Of(d, rest)
	days, daysAfter := CalendarOf(d.Kind, games), CalendarOf(d.Kind, rest)
	return Loss{
		Win:          after.Won < before.Won,
		BestTime:     slices.ContainsFunc(before.Levels, func(l Level) bool { return len(l.Unaided) > 0 && !after.matches(l) }),
		Streak:       before.Streak > max(1, after.Streak) || before.BestStreak > max(1, after.BestStreak) || days.Streak(today) > max(1, daysAfter.Streak(today)),
		CalendarMark: len(daysAfter) < len(days),
	}
}

// matches reports whether the game has as good a best time as some level, at that level.
func (g Game) matches(level Level) bool {
	return slices.ContainsFunc(g.Levels, func(l Level) bool {
		return compare(g.Definition, l.Choice, level.Choice) == 0 && len(l.Unaided) > 0 && l.Unaided.Best() <= level.Unaided.Best()
	})
}
