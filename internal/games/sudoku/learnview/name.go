package learnview

import (
	"fmt"

	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/ui/board"
)

// The names by which pages come back after a reload.
const (
	basicsName = "sudoku.basics %d"      // the slide
	lessonName = "sudoku.lesson %s"      // the technique
	drillName  = "sudoku.drill %s %d %t" // the technique, the seed, and whether its outcome is in the log
)

func (b *basicsPage) Name() string { return fmt.Sprintf(basicsName, b.at) }
func (l *lessonPage) Name() string { return fmt.Sprintf(lessonName, l.technique) }

func (d *drillPage) Name() string { return fmt.Sprintf(drillName, d.technique, d.seed, d.noted) }

// PageNamed is the page that had a name, or nil.
func PageNamed(host board.Host, name string) board.Page {
	var (
		at    int
		id    string
		seed  uint64
		noted bool
	)
	reads := func(form string, values ...any) bool {
		_, err := fmt.Sscanf(name, form, values...)
		return err == nil
	}
	isBasics, isLesson, isDrill := reads(basicsName, &at), reads(lessonName, &id), reads(drillName, &id, &seed, &noted)
	switch technique, known := coach.ParseTechnique(id); {
	case isBasics:
		b := newBasicsPage(host)
		b.turn(min(max(at, 0), len(b.slides)-1))
		return b
	case isLesson && known:
		return newLessonPage(host, technique)
	case isDrill && known:
		d := &drillPage{page: page{host: host}, technique: technique, seed: seed, noted: noted}
		d.fetch()
		return d
	}
	return nil
}
