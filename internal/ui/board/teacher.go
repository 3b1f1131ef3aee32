package board

import (
	"context"

	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/study"
	"mulligan/internal/ui/input"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// Teacher is a game's part of Learn. The messages learn.stage.ID name its stages.
type Teacher struct {
	study.Subject
	// Name is what a topic is called, or "" if the course lacks it.
	Name func(*locale.Printer, learn.Topic) string
	// Open is the page for a task.
	Open func(Host, learn.Task, Turn) Exercise
	// Finals are the ids of the stages that end in a whole game, and Final makes one. There may be none.
	Finals []string
	Final  func(ctx context.Context, stage string, seed uint64) (play.Header, error)
}

// Exercise is the body of a task's page. It may also be an Updater, a Closer or a Keeper.
type Exercise interface {
	Draw(f *widget.Frame, body scene.Rect)
}

// Turn is a task's place in its round.
type Turn interface {
	// Note takes an answer, or the end of a reading. Only the first counts.
	Note(found bool)
	// Onward are the ways on from a lesson, or from a question that has been answered.
	Onward() []widget.Button
	// Skip leaves a question unanswered.
	Skip() widget.Button
}

// LessonLink opens a topic's lesson from its name in a status line.
func LessonLink(host Host, game play.Kind, topic learn.Topic, name string) *widget.Button {
	return &widget.Button{
		ID: "lesson", Label: host.Printer().F("learn.lesson.about", locale.Args{"Topic": name}), Keys: []input.Key{"l"},
		Press: func() { host.Teach(game, topic) },
	}
}

// DeskWidth is the most that an exercise takes of a wide window.
const DeskWidth = 1180.0
