package app

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// roundKind is what a round was opened as.
type roundKind string

const (
	daily    roundKind = "today"
	practice roundKind = "practice"
	lone     roundKind = "lesson"
)

// sitting is all of a round that outlives a reload.
type sitting struct {
	learn.Round
	Kind roundKind
	Kept string `json:",omitempty"` // by the page of the task at hand
}

// roundScreen goes through the tasks of a round, each on its game's own page, and ends with a summary. It is their board.Turn.
type roundScreen struct {
	sitting
	app  *App
	logs map[play.Kind]*learn.Log
	page board.Exercise // nil until the log of its game is open
	told bool           // that the log is not being saved
}

func (a *App) newLesson(game play.Kind, topic learn.Topic) *roundScreen {
	return &roundScreen{app: a, sitting: sitting{Round: learn.LessonOn(game, topic), Kind: lone}}
}

const roundPrefix = "round "

func (s *roundScreen) name() string {
	now := s.sitting
	if s.page != nil {
		now.Kept = kept(s.page)
	}
	text, _ := json.Marshal(now) // it is plain data
	return roundPrefix + string(text)
}

// roundNamed is the inverse of roundScreen.name, or nil.
func (a *App) roundNamed(name string) *roundScreen {
	s := &roundScreen{app: a}
	text, isRound := strings.CutPrefix(name, roundPrefix)
	unknown := func(t learn.Task) bool {
		return !slices.Contains(a.kinds(), t.Game) || t.Puzzle == nil && !a.kits.Of(t.Game).Teacher.Has(t.Topic)
	}
	if !isRound || json.Unmarshal([]byte(text), &s.sitting) != nil || len(s.Tasks) == 0 || s.At < 0 || slices.ContainsFunc(s.Tasks, unknown) {
		return nil
	}
	return s
}

func (s *roundScreen) update() {
	a := s.app
	if s.IsOver() {
		return
	}
	game := s.Task().Game
	switch log := s.logs[game]; {
	case log == nil && !a.job.Busy():
		await(a, func(context.Context) (*learn.Log, error) { return learn.OpenLog(a.library.Store, game), nil }, func(log *learn.Log) {
			if s.logs == nil {
				s.logs = map[play.Kind]*learn.Log{}
			}
			s.logs[game] = log
		})
		return
	case log == nil:
		return
	case s.page == nil:
		s.page = a.kits.Of(game).Teacher.Open(host{a}, s.Task(), s)
		restore(s.page, s.Kept)
	}
	if page, ok := s.page.(board.Updater); ok {
		page.Update()
	}
	if unsaved := s.logs[game].Err() != nil; unsaved != s.told {
		if s.told, a.notice = unsaved, (widget.Status{}); unsaved {
			a.tell(widget.Problem(a.T("learn.unsaved")))
		}
	}
}

func (s *roundScreen) close() {
	if page, ok := s.page.(board.Closer); ok {
		page.Close()
	}
}

// Note implements board.Turn.
func (s *roundScreen) Note(found bool) {
	if attempt, counts := s.Round.Note(found, s.app.library.Now()); counts {
		s.logs[s.Task().Game].Note(attempt)
	}
}

func (s *roundScreen) next() {
	s.close()
	s.Next()
	s.page, s.Kept, s.told = nil, "", false
	s.app.arrive(s.app.screens...)
	s.app.router.Reset()
}

// Skip implements board.Turn.
func (s *roundScreen) Skip() widget.Button {
	return widget.Button{ID: "drill.skip", Label: s.app.T("learn.drill.skip"), Icon: art.IconForward, Press: s.next}
}

// Onward implements board.Turn.
func (s *roundScreen) Onward() []widget.Button {
	a, task := s.app, s.Task()
	if s.Kind != lone {
		return []widget.Button{{ID: "drill.next", Label: a.T("learn.continue"), Look: widget.Primary, DefaultFocus: true, Press: s.next}}
	}
	kit := a.kits.Of(task.Game)
	first := widget.Button{ID: "practise", Label: a.T("learn.practise"), Icon: art.IconPencil, Look: widget.Primary, DefaultFocus: true, Press: func() {
		a.push(&roundScreen{app: a, sitting: sitting{Round: learn.Practice(task.Game, task.Topic, a.library.Now()), Kind: practice}})
	}}
	if _, overRound := a.screens[len(a.screens)-2].(*roundScreen); overRound {
		first.Press = a.back
		return []widget.Button{first}
	}
	if kit.Teacher.IsReading(task.Topic) {
		order := play.Order{Choice: kit.Fitted(play.Choice{Level: kit.Level.Values[0], Options: kit.OptionsIn(nil)}), Seed: uint64(a.library.Now().UnixMilli())}
		first.ID, first.Label, first.Icon, first.Press = "basics.play", a.T("learn.basics.play"), art.IconPlay, func() {
			a.begin(func(ctx context.Context) (play.Header, error) { return kit.Generate(ctx, order) })
		}
	}
	after, exists := kit.Teacher.After(task.Topic)
	return []widget.Button{first, {ID: "lesson.next", Label: a.T("learn.onward"), Disabled: !exists, Press: func() { a.swap(a.newLesson(task.Game, after)) }}}
}

func (s *roundScreen) title() string {
	a, count := s.app, s.app.F("learn.count", locale.Args{"Step": s.At + 1, "Steps": len(s.Tasks)})
	switch {
	case s.IsOver():
		return a.T("learn.over")
	case s.Kind == lone:
		return a.topicName(s.Task())
	case s.Task().Form == learn.Lesson:
		return locale.Details(count, a.topicName(s.Task()))
	}
	return locale.Details(count, a.gameName(s.Task().Game))
}

func (s *roundScreen) draw(f *widget.Frame) {
	if s.IsOver() {
		s.drawSummary(f, s.app.page(f, s.title(), pageWidth))
	} else if body := s.app.page(f, s.title(), board.DeskWidth); s.page != nil {
		s.page.Draw(f, body)
	}
}

func (s *roundScreen) drawSummary(f *widget.Frame, body scene.Rect) {
	a, score := s.app, s.Score()
	ways := []widget.Button{{ID: "drill.done", Label: a.T("review.done"), Look: widget.Primary, DefaultFocus: true, Press: a.back}}
	if first := s.Tasks[0]; s.Kind == practice {
		ways = slices.Insert(ways, 0, widget.Button{ID: "drill.more", Label: a.T("learn.more"), Press: func() {
			a.swap(&roundScreen{app: a, sitting: sitting{Round: learn.Practice(first.Game, first.Topic, a.library.Now()), Kind: practice}})
		}})
	}
	footer := body.CutBottom(f.ButtonsHeight(body.W-2*margin, ways...)+2*widget.Gap, 0).Inset(margin, widget.Gap)
	f.Column("summary", body, func(rest *scene.Rect) {
		if score.All > 0 {
			text := a.F("learn.score", locale.Args{"Found": score.Found, "All": score.All})
			f.Paragraph(text, rest, widget.Gap, f.Strong(widget.Display).In(f.Theme.Accent))
			f.Speak(text)
		}
		for i, task := range s.Tasks {
			if task.Form == learn.Lesson && !a.kits.Of(task.Game).Teacher.IsReading(task.Topic) {
				continue
			}
			s.drawOutcome(f, rest, i)
		}
	})
	f.Buttons(footer, ways...)
}

func (s *roundScreen) drawOutcome(f *widget.Frame, rest *scene.Rect, index int) {
	a, task := s.app, s.Tasks[index]
	b := widget.Button{ID: fmt.Sprint("outcome.", index), Label: a.topicName(task), Icon: art.IconForward, Look: widget.Card, Press: func() {
		if a.kits.Of(task.Game).Teacher.Has(task.Topic) {
			a.push(a.newLesson(task.Game, task.Topic))
		}
	}}
	outcome := locale.ID("skipped")
	switch s.Outcomes[index] {
	case learn.Found:
		b.Icon, outcome = art.IconCheck, "found"
	case learn.Missed:
		b.Icon, outcome = art.IconClock, "missed"
	}
	f.Item(b, a.T("learn.outcome."+locale.ID(task.Form)+"."+outcome), rest, 6)
}
