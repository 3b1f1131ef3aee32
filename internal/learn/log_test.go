package learn

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"mulligan/internal/backup"
	"mulligan/internal/play/playtest"
	"mulligan/internal/store"
	"mulligan/internal/store/storetest"
)

func storeOn(t *testing.T, backend store.Backend) *store.Store {
	s := store.New(backend, func() {})
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// drill notes a drill on some day, and waits until that is written.
func drill(t *testing.T, l *Log, n int) {
	l.Note(Attempt{Topic: "x-wing", When: day(n), Found: true})
	playtest.Must(t, l.journal.Flush())
}

func expectDays(t *testing.T, backend store.Backend, want ...int) {
	t.Helper()
	history, err := ReadHistory(storeOn(t, backend), "sudoku")
	playtest.Must(t, err)
	var got []int
	for _, a := range history {
		got = append(got, a.When.In(taipei).Day())
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("the logs have the days %v, want %v", got, want)
	}
}

func fixture(t *testing.T) []byte {
	data, err := os.ReadFile("testdata/practice.mulligan")
	playtest.Must(t, err)
	return data
}

// The fixture is a log as players have it. Its last record is of a technique that this program does not know.
func TestASavedLogStillReads(t *testing.T) {
	disk := &storetest.Memory{}
	playtest.Must(t, disk.Replace("practice/a.mulligan", fixture(t)))
	history, err := ReadHistory(storeOn(t, disk), "sudoku")
	at := func(minute int) time.Time { return time.Date(2026, 3, 1, 13, minute, 0, 0, time.UTC) }
	want := []Attempt{{Topic: "hidden-single", When: at(1), Found: true}, {Topic: "x-wing", When: at(2)}, {Topic: "exocet", When: at(3), Found: true}}
	if err != nil || history[0].Topic != Basics || !slices.Equal(history[1:], want) {
		t.Errorf("it reads as %+v, %v", history, err)
	}
}

func TestTwoWindowsLoseNoDrillAndCountNoneTwice(t *testing.T) {
	disk := store.Disk(t.TempDir())
	drill(t, OpenLog(storeOn(t, disk), "sudoku"), 1)
	one, other := OpenLog(storeOn(t, disk), "sudoku"), OpenLog(storeOn(t, disk), "sudoku")
	drill(t, one, 2)
	drill(t, other, 3)
	drill(t, one, 4)
	expectDays(t, disk, 1, 2, 3, 4)
	if games, err := storeOn(t, disk).List(); len(games) > 0 || err != nil {
		t.Errorf("the logs are listed as games: %v, %v", games, err)
	}
}

func TestALogThatCannotBeWrittenStillCountsAndIsNoGame(t *testing.T) {
	disk := &storetest.Memory{}
	s := storeOn(t, disk)
	log := OpenLog(s, "sudoku")
	disk.Fail(os.ErrPermission)
	log.Note(Attempt{Topic: "x-wing", When: day(1), Found: true})
	history, _ := ReadHistory(s, "sudoku")
	if games, _ := s.List(); len(history) != 1 || len(games) > 0 || log.Err() == nil {
		t.Errorf("there are %v and the games %v, with the error %v", history, games, log.Err())
	}
}

func TestADamagedLogIsToldOnceAndKept(t *testing.T) {
	disk := &storetest.Memory{}
	damaged := bytes.Replace(fixture(t), []byte("missed"), []byte("found"), 1)
	playtest.Must(t, disk.Replace("practice/a.mulligan", damaged))
	history, err := ReadHistory(storeOn(t, disk), "sudoku")
	told, _ := errors.AsType[DamagedLog](err)
	if kept, _ := disk.Read(told.KeptAs); len(history) != 2 || !bytes.Equal(kept, damaged) {
		t.Fatalf("it reads as %+v, %v", history, err)
	}
	drill(t, OpenLog(storeOn(t, disk), "sudoku"), 2)
	expectDays(t, disk, 1, 1, 2)
}

func TestABackupMergesPractice(t *testing.T) {
	laptop, phone := &storetest.Memory{}, &storetest.Memory{}
	carry := func(from, to store.Backend) {
		written, err := backup.Write(t.Context(), storeOn(t, from), nil)
		playtest.Must(t, err)
		outcome, err := backup.Restore(t.Context(), storeOn(t, to), written.Data)
		if err != nil || outcome.Added+outcome.Extended+outcome.Present > 0 {
			t.Fatalf("restoring counted the games %+v, %v", outcome, err)
		}
	}
	drill(t, OpenLog(storeOn(t, laptop), "sudoku"), 1)
	carry(laptop, phone)
	drill(t, OpenLog(storeOn(t, laptop), "sudoku"), 2)
	drill(t, OpenLog(storeOn(t, phone), "sudoku"), 3)
	carry(laptop, phone)
	carry(phone, laptop)
	expectDays(t, laptop, 1, 2, 3)
	expectDays(t, phone, 1, 2, 3)
}
