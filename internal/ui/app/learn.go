package app

import (
	"cmp"
	"context"
	"slices"

	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/play"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

// learnScreen offers today's round and, under that, each game's course.
type learnScreen struct {
	surveyor
	app      *App
	kit      *board.Kit
	unfolded bool // the rare stages show

	// These follow from the records and the game shown.
	today    learn.Round
	progress learn.Progress
}

func (s *learnScreen) update() {
	s.survey(s.app)
	now := s.app.library.Now()
	s.today, s.progress = learn.Today(s.records, s.kit.Kind, now), s.record(s.kit).Progress(now)
}

func (s *learnScreen) reload() { s.resurvey() }

func (s *learnScreen) open(next screen) {
	s.resurvey()
	s.app.push(next)
}

func (s *learnScreen) draw(f *widget.Frame) {
	a := s.app
	f.Column("learn", a.page(f, a.T("learn.name"), pageWidth), func(rest *scene.Rect) {
		s.drawToday(f, rest)
		widget.Choose(f, "kind", rest, s.kit.Kind, a.kinds(), a.gameName, func(kind play.Kind) { s.kit = a.kits.Of(kind) })
		rare := 0
		for _, stage := range s.kit.Teacher.Stages {
			if stage.Rare && !s.unfolded {
				rare += len(stage.Topics)
			} else {
				s.drawStage(f, rest, stage)
			}
		}
		if rare > 0 {
			rest.CutTop(widget.Gap, 0)
			f.Item(widget.Button{
				ID: "learn.rare", Label: a.F("learn.rare", locale.Args{"Count": rare}), Icon: art.IconPlus, Press: func() { s.unfolded = true; f.IgnoreDoubleClick() },
			}, "", rest, widget.Gap)
		}
	})
}

func (s *learnScreen) drawToday(f *widget.Frame, rest *scene.Rect) {
	a := s.app
	b := widget.Button{ID: "today", Label: a.T("learn.today"), Icon: art.IconPlay, Look: widget.Primary, DefaultFocus: true, Press: func() {
		s.open(&roundScreen{app: a, sitting: sitting{Round: s.today, Kind: daily}})
	}}
	var own int
	var names []string
	for _, task := range s.today.Tasks {
		if name := a.topicName(task); task.Form == learn.Return {
			own++
		} else if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if own > 0 {
		names = slices.Insert(names, 0, a.F("learn.today.own", locale.Args{"Count": own}))
	}
	detail := locale.Details(names...)
	switch {
	case s.records == nil:
		b.Disabled, detail = true, a.T("learn.examining")
	case len(names) == 0:
		b.Disabled, b.Icon, detail = true, art.IconCheck, a.T("learn.today.none")
	}
	f.Item(b, detail, rest, margin)
}

func (s *learnScreen) drawStage(f *widget.Frame, rest *scene.Rect, stage learn.Stage) {
	a, teacher := s.app, s.kit.Teacher
	f.Heading(a.T("learn.stage."+locale.ID(stage.ID)), rest)
	for _, topic := range stage.Topics {
		standing := s.progress[topic]
		b := widget.Button{
			ID: "lesson." + string(topic), Label: teacher.Name(a.Printer, topic), Icon: art.IconBook, Look: widget.Card,
			Press: func() { s.open(a.newLesson(s.kit.Kind, topic)) },
		}
		switch {
		case standing.IsDue(f.Now):
			b.Icon = art.IconClock
		case s.record(s.kit).Knows(topic, standing):
			b.Icon = art.IconCheck
		}
		f.Item(b, s.describe(topic, standing), rest, 6)
	}
	if slices.Contains(teacher.Finals, stage.ID) {
		seed := uint64(f.Now.UnixMilli())
		f.Item(widget.Button{ID: "final." + stage.ID, Label: a.T("learn.final"), Icon: art.IconTrophy, Press: func() {
			a.begin(func(ctx context.Context) (play.Header, error) { return teacher.Final(ctx, stage.ID, seed) })
		}}, a.T("learn.final.detail"), rest, 6)
	}
}

func (s *learnScreen) describe(topic learn.Topic, standing learn.Standing) string {
	score := func(id locale.ID, score learn.Score) string {
		if score.All == 0 || s.kit.Teacher.IsReading(topic) {
			return ""
		}
		return s.app.F(id, locale.Args{"Found": score.Found, "All": score.All})
	}
	return locale.Details(score("learn.standing.drills", standing.Drills), score("learn.standing.games", standing.Games))
}

// topicName falls back on the game's name, for a puzzle whose slip has no lesson.
func (a *App) topicName(task learn.Task) string {
	return cmp.Or(a.kits.Of(task.Game).Teacher.Name(a.Printer, task.Topic), a.gameName(task.Game))
}
