package locale

import (
	"fmt"
	"time"
)

// Clock is a time played, as 4:07 or 1:04:07.
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Day is a date without its year.
func (p *Printer) Day(t time.Time) string { return t.Format(p.T("date.day")) }
