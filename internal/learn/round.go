package learn

import (
	"slices"
	"time"

	"mulligan/internal/store"
)

// Form is what a task asks of the player.
type Form string

// The forms.
const (
	Lesson Form = "lesson"
	Drill  Form = "drill"
	Return Form = "return" // of one of their own puzzles
)

// Task is one page of a round.
type Task struct {
	Game   store.Kind
	Topic  Topic
	Form   Form
	Seed   uint64  `json:",omitempty"` // picks a drill, a disguise or an example; 0 is a lesson's usual one
	Puzzle *Puzzle `json:",omitempty"`
}

// Outcome is how a task went. A lesson, or a task that was skipped, has none.
type Outcome string

// The outcomes.
const (
	Found  Outcome = found
	Missed Outcome = missed
)

// Round is some tasks, and how far the player has come. It is plain data, so that it outlives a reload.
type Round struct {
	Tasks    []Task
	Outcomes map[int]Outcome `json:",omitempty"`
	At       int
}

// A round is about five minutes of questions.
const (
	roundLength = 5
	mostReturns = 4
	mostDue     = 2
	leastNew    = 2
)

// LessonOn is a round of one lesson.
func LessonOn(game store.Kind, t Topic) Round {
	return Round{Tasks: []Task{{Game: game, Topic: t, Form: Lesson}}}
}

// Practice is a round of drills on one topic.
func Practice(game store.Kind, t Topic, now time.Time) Round {
	var r Round
	for range roundLength {
		r.add(Task{Game: game, Topic: t, Form: Drill}, now)
	}
	return r
}

func (r *Round) add(t Task, now time.Time) {
	if t.Form != Lesson {
		t.Seed = uint64(now.UnixMilli()) + uint64(len(r.Tasks))
	}
	r.Tasks = append(r.Tasks, t)
}

// teach adds drills on a topic, after its lesson if the player has never practised it.
func (r *Round) teach(game store.Kind, t Topic, s Standing, drills int, now time.Time) {
	if s.Drills.All == 0 {
		r.add(Task{Game: game, Topic: t, Form: Lesson}, now)
	}
	for range drills {
		r.add(Task{Game: game, Topic: t, Form: Drill}, now)
	}
}

// Today is the round of what is due in any game, and then the next new thing in one of them.
func Today(records []*Record, chosen store.Kind, now time.Time) Round {
	var r Round
	for _, task := range duePuzzles(records, now) {
		r.add(task, now)
	}
	due := 0
	for _, record := range records {
		progress := record.Progress(now)
		for _, t := range record.Path() {
			if progress[t].IsDue(now) && due < mostDue && !r.has(record.Game, t) {
				r.teach(record.Game, t, progress[t], 1, now)
				due++
			}
		}
	}
	for _, record := range records {
		if record.Game == chosen {
			r.goOn(record, now)
		}
	}
	return r
}

// duePuzzles are those that have waited longest.
func duePuzzles(records []*Record, now time.Time) (tasks []Task) {
	dates := map[PuzzleID]time.Time{}
	for _, record := range records {
		for _, game := range record.Games {
			for _, p := range game.Puzzles {
				if due, returns := p.Due(record.Logged, now); returns && !now.Before(due) {
					dates[p.ID], tasks = due, append(tasks, Task{Game: record.Game, Topic: p.Topic, Form: Return, Puzzle: &p})
				}
			}
		}
	}
	slices.SortStableFunc(tasks, func(a, b Task) int { return dates[a.Puzzle.ID].Compare(dates[b.Puzzle.ID]) })
	return tasks[:min(len(tasks), mostReturns)]
}

func (r *Round) has(game store.Kind, t Topic) bool {
	return slices.ContainsFunc(r.Tasks, func(task Task) bool { return task.Game == game && task.Topic == t })
}

// goOn adds the first topic that the player does not know yet, with any reading before it.
func (r *Round) goOn(record *Record, now time.Time) {
	progress := record.Progress(now)
	for _, stage := range record.Stages {
		for _, t := range stage.Topics {
			switch {
			case stage.Rare, record.Knows(t, progress[t]), r.has(record.Game, t):
			case record.IsReading(t):
				r.add(Task{Game: record.Game, Topic: t, Form: Lesson}, now)
			default:
				r.teach(record.Game, t, progress[t], min(enough, max(leastNew, roundLength-len(r.Tasks))), now)
				return
			}
		}
	}
}

// IsOver reports whether every task has been left.
func (r *Round) IsOver() bool { return r.At >= len(r.Tasks) }

// Task is the one at hand.
func (r *Round) Task() Task { return r.Tasks[r.At] }

// Note takes an answer to the task at hand. Only the first counts, and is given back for the log.
func (r *Round) Note(wasFound bool, now time.Time) (Attempt, bool) {
	if r.Outcomes[r.At] != "" {
		return Attempt{}, false
	}
	if r.Outcomes == nil {
		r.Outcomes = map[int]Outcome{}
	}
	task := r.Task()
	attempt := Attempt{Topic: task.Topic, When: now, Found: wasFound}
	if r.Outcomes[r.At] = Missed; wasFound {
		r.Outcomes[r.At] = Found
	}
	if task.Puzzle != nil {
		attempt.Puzzle = task.Puzzle.ID
	}
	return attempt, true
}

// Next leaves the task at hand. After two misses in a row at one topic, it goes back to the picture with a fresh example.
func (r *Round) Next() {
	task := r.Task()
	twice := r.At > 0 && r.Outcomes[r.At] == Missed && r.Outcomes[r.At-1] == Missed && r.Tasks[r.At-1].Topic == task.Topic
	if r.At++; twice && !r.IsOver() && r.Task().Topic == task.Topic {
		r.Tasks = slices.Insert(r.Tasks, r.At, Task{Game: task.Game, Topic: task.Topic, Form: Lesson, Seed: task.Seed + roundLength})
	}
}

// Score counts the questions that were answered.
func (r *Round) Score() (s Score) {
	for i, outcome := range r.Outcomes {
		if r.Tasks[i].Form == Lesson {
			continue
		}
		if s.All++; outcome == Found {
			s.Found++
		}
	}
	return s
}
