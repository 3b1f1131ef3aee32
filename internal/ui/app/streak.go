package app

import (
	"context"
	"slices"
	"time"

	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/stats"
	"mulligan/internal/task"
)

// streak finds out in the background for how many days in a row a daily has been won, once this one is.
type streak struct{ calendar *task.Task[stats.Calendar] }

func (k *streak) update(s *gameScreen) {
	if k.calendar != nil || s.Result() == nil || s.Header.Daily == "" {
		return
	}
	library, won := s.app.library, play.Summarise(s.game)
	k.calendar = task.Go(library.Wake, func(ctx context.Context) stats.Calendar {
		others := slices.DeleteFunc(library.Catalogue(ctx).Games, func(game play.Summary) bool { return game.ID == won.ID })
		return stats.CalendarOf(won.Game, append(others, won))
	})
}

// describe also says when the next daily comes. It is "" until the streak is known, and for any other game.
func (k *streak) describe(p *locale.Printer, now time.Time) string {
	calendar, known := k.calendar.Result()
	if !known {
		return ""
	}
	var days string
	if count := calendar.Streak(now); count > 0 {
		days = p.F("daily.streak", locale.Args{"Count": count})
	}
	left := time.Date(now.Year(), now.Month(), now.Day()+1, 0, 0, 0, 0, now.Location()).Sub(now)
	return locale.Details(days, p.F("daily.comes", locale.Args{"Count": int(left.Hours()) + 1}))
}
