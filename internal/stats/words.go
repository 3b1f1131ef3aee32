package stats

import "mulligan/internal/locale"

// Clocks are the best and the median as they are shown, or dashes if there is no time.
func (t Times) Clocks() (best, median string) {
	if len(t) == 0 {
		return "–", "–"
	}
	return locale.Clock(t.Best()), locale.Clock(t.Median())
}

// Describe says what would be lost, or nothing.
func (l Loss) Describe(p *locale.Printer) string {
	var lost []string
	for _, part := range []struct {
		lost bool
		id   locale.ID
	}{{l.Win, "loss.win"}, {l.BestTime, "loss.best"}, {l.CalendarMark, "loss.mark"}, {l.Streak, "loss.streak"}} {
		if part.lost {
			lost = append(lost, p.T(part.id))
		}
	}
	if len(lost) == 0 {
		return ""
	}
	return p.F("loss", locale.Args{"Things": p.List(lost)})
}
