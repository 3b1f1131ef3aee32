// Package learnview is the pages that teach Sudoku: the lessons, the drills, and Sudoku's own part of Review.
package learnview

import (
	"embed"

	"mulligan/internal/games/sudoku/coach"
	"mulligan/internal/games/sudoku/course"
	"mulligan/internal/games/sudoku/game"
	"mulligan/internal/games/sudoku/wording"
	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/widget"
)

//go:embed messages/*.json
var messages embed.FS

func init() { locale.AddMessages(messages) }

// Teacher is Sudoku's part of Learn.
var Teacher = board.Teacher{Subject: course.Subject(), Name: nameOf, Open: open, Finals: course.Finals, Final: course.Final}

func nameOf(p *locale.Printer, topic learn.Topic) string {
	if t, known := coach.ParseTechnique(string(topic)); known {
		return wording.In(p).Technique(t)
	}
	return p.T("learn." + locale.ID(topic))
}

func open(host board.Host, task learn.Task, turn board.Turn) board.Exercise {
	t, _ := coach.ParseTechnique(string(task.Topic)) // the readings have none
	switch p := (page{host: host, turn: turn}); {
	case task.Topic == learn.Basics:
		return &readingPage{page: p, slides: firstLesson()}
	case task.Topic == course.Notes:
		return &readingPage{page: p, slides: notesLesson()}
	case task.Form == learn.Lesson:
		return newLessonPage(p, t, task.Seed)
	default:
		return newDrillPage(p, t, task)
	}
}

// LessonLink opens a technique's lesson from its name in a status line.
func LessonLink(host board.Host, t coach.Technique) *widget.Button {
	return board.LessonLink(host, game.Kind, course.TopicOf(t), wording.In(host.Printer()).Technique(t))
}
