package learn

import (
	"slices"

	"mulligan/internal/store"
)

// Course is the topics of a game, in the order to learn them.
type Course struct {
	Game   store.Kind
	Stages []Stage
	// Readings are the topics that have a lesson and no drills.
	Readings []Topic
}

// Stage is topics that belong together.
type Stage struct {
	ID     string
	Topics []Topic
	// Rare keeps it folded away, and out of the daily round unless the player has missed one of its topics.
	Rare bool
}

// Path is every topic.
func (c Course) Path() (path []Topic) {
	for _, stage := range c.Stages {
		path = append(path, stage.Topics...)
	}
	return path
}

// Has reports whether the course teaches a topic. A log may name others.
func (c Course) Has(t Topic) bool { return slices.Contains(c.Path(), t) }

// IsReading reports whether a topic has no drills.
func (c Course) IsReading(t Topic) bool { return slices.Contains(c.Readings, t) }

// After is the topic that follows t on the path, if one does.
func (c Course) After(t Topic) (Topic, bool) {
	path := c.Path()
	next := slices.Index(path, t) + 1
	return path[next%len(path)], next < len(path)
}
