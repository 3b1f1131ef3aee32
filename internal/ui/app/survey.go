package app

import (
	"context"
	"fmt"
	"time"

	"mulligan/internal/learn"
	"mulligan/internal/locale"
	"mulligan/internal/study"
	"mulligan/internal/task"
	"mulligan/internal/ui/art"
	"mulligan/internal/ui/board"
	"mulligan/internal/ui/scene"
	"mulligan/internal/ui/widget"
)

func init() {
	locale.AddError(func(p *locale.Printer, d learn.DamagedLog) string {
		return p.F("learn.damaged", locale.Args{"File": d.KeptAs})
	})
}

// patience is how long a screen waits for games to be examined before it shows what is known so far.
const patience = time.Second

// surveyor keeps the player's records for a screen. It goes on through their games while that is in view.
type surveyor struct {
	job     task.Job
	records []*learn.Record // nil until the first survey
	current bool
}

func (s *surveyor) surveying() bool { return !s.current }

// resurvey has the records derived again, as the player may add to them.
func (s *surveyor) resurvey() {
	s.job.Cancel()
	s.records, s.current = nil, false
}

func (s *surveyor) close() { s.resurvey() }

func (s *surveyor) survey(a *App) {
	if s.job.Finish(); s.current || s.job.Busy() {
		return
	}
	var subjects []study.Subject
	for _, kit := range a.kits {
		subjects = append(subjects, kit.Teacher.Subject)
	}
	task.Start(&s.job, a.library.Wake, func(ctx context.Context) (study.Survey, error) {
		return study.Take(ctx, a.library, subjects, patience), nil
	}, func(found study.Survey, _ error) {
		if s.records, s.current = found.Records, found.Complete || found.Trouble != nil; found.Trouble != nil {
			a.fail(found.Trouble)
		}
	})
}

// record is empty until the first survey.
func (s *surveyor) record(kit *board.Kit) *learn.Record {
	for _, r := range s.records {
		if r.Game == kit.Kind {
			return r
		}
	}
	return &learn.Record{Course: kit.Teacher.Course}
}

// drawSlips says whether slips are becoming rarer, and leads to the lesson on those that cost most.
func (s *surveyor) drawSlips(f *widget.Frame, a *App, kit *board.Kit, rest *scene.Rect) {
	record, text := s.record(kit), a.T("stats.slips.few")
	if trend, known := record.Trend(); known {
		way := locale.ID("same")
		if trend.Lately < 0.8*trend.Earlier {
			way = "rarer"
		} else if trend.Earlier < 0.8*trend.Lately {
			way = "commoner"
		}
		text = a.Sentences(a.T("stats.slips."+way), a.F("stats.slips.rates", locale.Args{
			"Games": trend.Games, "Lately": fmt.Sprintf("%.1f", trend.Lately), "Earlier": fmt.Sprintf("%.1f", trend.Earlier),
		}))
	}
	if s.surveying() {
		text = a.T("learn.examining")
	}
	f.Heading(a.T("stats.slips"), rest)
	f.Paragraph(text, rest, widget.Gap, f.Body(widget.Normal))
	if topic, slips := record.Costliest(); topic != "" {
		f.Item(widget.Button{
			ID: "costliest", Label: kit.Teacher.Name(a.Printer, topic), Icon: art.IconBook, Look: widget.Card,
			Press: func() { s.resurvey(); a.push(a.newLesson(kit.Kind, topic)) },
		}, a.F("stats.slips.costliest", locale.Args{"Count": slips}), rest, widget.Gap)
	}
}
