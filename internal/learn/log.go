package learn

import (
	"errors"
	"io/fs"
	"strings"
	"time"

	"mulligan/internal/store"
)

// A log is a save in a folder of its own. Each record is "TIME TOPIC OUTCOME", and then a PuzzleID if it was about one.
const (
	logLength = 2000 // records, after which a new log begins
	timeForm  = "2006-01-02T15:04:05.000Z07:00"

	found  = "found"
	missed = "missed"
)

// logHeader names the game whose practice a log holds.
func logHeader(game store.Kind) string { return "practice " + string(game) }

// Log saves what the player does in lessons and drills.
type Log struct{ journal *store.Journal }

// OpenLog continues the latest log, or begins one. It waits for the store, and writes nothing yet.
func OpenLog(s *store.Store, game store.Kind) *Log {
	const mostTried = 8                 // the latest logs may be of other games
	logs, _ := s.ListIn(store.Practice) // without a list, a new log loses nothing
	for _, listing := range logs[:min(len(logs), mostTried)] {
		save, journal, err := s.Open(listing.ID)
		if err == nil && save.Header == logHeader(game) && len(save.Records) < logLength {
			return &Log{journal}
		}
	}
	return &Log{s.CreateIn(store.Practice, store.Save{Header: logHeader(game)})}
}

// Note saves an attempt.
func (l *Log) Note(a Attempt) {
	outcome := missed
	if a.Found {
		outcome = found
	}
	l.journal.Append(strings.TrimSpace(strings.Join([]string{a.When.UTC().Format(timeForm), string(a.Topic), outcome, string(a.Puzzle)}, " ")))
}

// Err is why the latest records are not saved yet, or nil.
func (l *Log) Err() error { return l.journal.Status().Err }

// DamagedLog is a log that could be read only in part. It has been set aside, and its sound part kept.
type DamagedLog struct{ KeptAs string }

func (d DamagedLog) Error() string { return "a damaged practice log is kept as " + d.KeptAs }

// ReadHistory reads every log of a game, and with an error still returns all that it could read.
// Two windows, or a restored backup, can leave copies of a log, so equal records count once.
func ReadHistory(s *store.Store, game store.Kind) ([]Attempt, error) {
	var history []Attempt
	logs, trouble := s.ListIn(store.Practice)
	seen := map[string]bool{}
	for _, listing := range logs {
		save, err := readLog(s, listing.ID)
		if err != nil {
			trouble = err
		}
		for _, record := range save.Records {
			if attempt, understood := parseAttempt(record); understood && save.Header == logHeader(game) && !seen[record] {
				seen[record], history = true, append(history, attempt)
			}
		}
	}
	return history, trouble
}

func readLog(s *store.Store, id store.ID) (store.Save, error) {
	save, _, err := s.Open(id)
	if _, damaged := errors.AsType[*store.DamageError](err); damaged {
		keptAs, _ := s.Salvage(id, save)
		if keptAs == "" {
			keptAs = id.File()
		}
		return save, DamagedLog{keptAs}
	}
	if _, newer := errors.AsType[*store.NewerError](err); newer || errors.Is(err, fs.ErrNotExist) {
		return save, nil
	}
	return save, err
}

// parseAttempt does not understand every record, since a later program may have written it.
func parseAttempt(record string) (Attempt, bool) {
	fields := append(strings.Fields(record), "")
	if len(fields) < 4 || fields[2] != found && fields[2] != missed {
		return Attempt{}, false
	}
	when, err := time.Parse(timeForm, fields[0])
	return Attempt{Topic: Topic(fields[1]), When: when, Found: fields[2] == found, Puzzle: PuzzleID(fields[3])}, err == nil
}
