// Package study goes through the player's saves and practice logs, and derives their record at each game's course.
package study

import (
	"context"
	"errors"
	"slices"
	"time"

	"mulligan/internal/learn"
	"mulligan/internal/play"
)

// Subject is a game's course, and its way to judge a game that was played.
type Subject struct {
	learn.Course
	// Examine may take seconds. The game is the caller's own copy.
	Examine func(context.Context, play.Game) (learn.Findings, error)
}

// recentGames is how many games of a kind tell how the player does now.
const recentGames = 20

// Survey is the player's records, in the order of the subjects.
type Survey struct {
	Records []*learn.Record
	// Complete is false if some games have yet to be examined. The next survey goes on with them.
	Complete bool
	Trouble  error
}

// Take examines games, the latest first, until it has spent some time. What it finds is kept for later surveys.
func Take(ctx context.Context, library *play.Library, subjects []Subject, patience time.Duration) Survey {
	s, known, deadline := Survey{Complete: true}, readCache(library), time.Now().Add(patience)
	for _, subject := range subjects {
		logged, err := learn.ReadHistory(library.Store, subject.Game)
		s.Records, s.Trouble = append(s.Records, &learn.Record{Course: subject.Course, Logged: logged}), errors.Join(s.Trouble, err)
	}
	met, examined := map[time.Time]bool{}, 0
	for _, game := range library.Catalogue(ctx).Games {
		i := slices.IndexFunc(subjects, func(subject Subject) bool { return subject.Game == game.Game })
		if i < 0 || met[game.Created.UTC()] {
			continue
		}
		record := s.Records[i]
		met[game.Created.UTC()], record.HasWon = true, record.HasWon || game.Standing.Won()
		if !counts(game, record, library.Now()) {
			continue
		}
		findings, found := known.take(game)
		if !found && examined > 0 && time.Now().After(deadline) {
			s.Complete = false
			continue
		} else if !found {
			var err error
			if findings, err = examine(ctx, library, subjects[i], game); err != nil {
				s.Trouble = errors.Join(s.Trouble, err)
				continue
			}
			known.add(game, findings)
			examined++
		}
		record.Games = append(record.Games, findings)
	}
	if ctx.Err() == nil {
		known.write(library)
	}
	return s
}

// counts takes the player's own latest games, and any older one whose puzzles they are still working through.
func counts(game play.Summary, r *learn.Record, now time.Time) bool {
	if game.Imported > 0 || game.Standing == play.Unplayed && game.Tally.Hints == 0 {
		return false
	}
	return len(r.Games) < recentGames || slices.ContainsFunc(r.Logged, func(a learn.Attempt) bool {
		return a.Puzzle.IsFrom(game.Created) && now.Sub(a.When) < longestAway
	})
}

// longestAway is well beyond a puzzle's last rest.
const longestAway = 90 * 24 * time.Hour

func examine(ctx context.Context, library *play.Library, subject Subject, summary play.Summary) (learn.Findings, error) {
	game := library.Peek(ctx, summary.ID)
	if game == nil {
		return learn.Findings{}, ctx.Err()
	}
	return subject.Examine(ctx, game)
}
