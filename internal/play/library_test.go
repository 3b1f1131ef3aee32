package play

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"mulligan/internal/store"
	"mulligan/internal/store/storetest"
)

func ids(c Catalogue) []store.ID {
	var all []store.ID
	for _, summary := range c.Games {
		all = append(all, summary.ID)
	}
	return all
}

func TestRestartIsAFreshAttemptAtTheSameCards(t *testing.T) {
	s := sit(t)
	first := s.start(winnableDeal, "draw")
	s.wait(time.Minute)
	first.Close()
	s = s.later()
	old := s.open(idOf(first))
	fresh, err := s.Restart(old)
	must(t, err)
	expectSame(t, s.reopened(fresh), sit(t).start(winnableDeal))
	if kept := Summarise(s.reopened(old)); !kept.Finished || kept.Tally != (Tally{Time: time.Minute, Steps: 1}) {
		t.Errorf("the old attempt is %+v", kept)
	}
	if same, _ := s.Restart(fresh); same != fresh {
		t.Error("restarting an untouched game made another")
	}
	if do(t, old, "draw"); Summarise(s.reopened(old)).Finished {
		t.Error("the old attempt cannot be taken up again")
	}
}

func TestResumeFindsTheLastUnfinishedGameOfAKind(t *testing.T) {
	s := sit(t)
	expect := func(want store.ID) {
		t.Helper()
		var got store.ID
		game, troubles := s.later().Resume(t.Context(), SudokuKind)
		if game != nil {
			got = idOf(game)
		}
		if got != want || troubles != nil {
			t.Fatalf("resumed %q with %v, want %q", got, troubles, want)
		}
	}
	expect("")
	first, second, third := s.start(easyPuzzle, "r1c1=6"), s.start(easyPuzzle, "r1c1=1"), s.start(easyPuzzle)
	s.start(winnableDeal, "draw")
	expect(idOf(third))
	solve(t, third)
	expect(idOf(second))
	first.Core().Claim()
	expect(idOf(first))
	must(t, s.Store.Delete(idOf(first)))
	expect(idOf(second))
}

func TestResumeTellsOfDamageInAFinishedGame(t *testing.T) {
	s := sit(t)
	won := s.start(easyPuzzle)
	solve(t, won)
	s.put(idOf(won), append(won.Core().Journal().Bytes(), "rubbish\n"...))
	if game, troubles := s.later().Resume(t.Context(), SudokuKind); game != nil || len(troubles) != 1 {
		t.Errorf("got %v, %v", game, troubles)
	}
}

func TestWithAFullDiskNoGameIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		backend := &storetest.Memory{}
		s := sitAt(t, backend)
		backend.Fail(syscall.ENOSPC)
		left := s.start(easyPuzzle, "r1c1=6")
		left.Close()
		s.start(winnableDeal, "draw")
		resumed, _ := s.Resume(t.Context(), SudokuKind)
		expectSame(t, resumed, left)
		do(t, resumed, "r1c2=3")
		if err := resumed.Core().Journal().Status().Err; !errors.Is(err, syscall.ENOSPC) || len(s.Catalogue(t.Context()).Games) != 2 {
			t.Errorf("saving says %v", err)
		}
		backend.Fail(nil)
		time.Sleep(time.Second)
		if latest := s.later().Latest(t.Context()).Games; len(latest) != 2 || latest[0].Tally.Steps != 2 || latest[1].Tally.Steps != 1 {
			t.Errorf("the disk has %+v", latest)
		}
	})
}

// watched notes which files are read and replaced.
type watched struct {
	storetest.Memory
	mu      sync.Mutex
	touched []string
}

func (w *watched) note(what string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.touched = append(w.touched, what)
}

func (w *watched) Read(name string) ([]byte, error) {
	w.note("read " + name)
	return w.Memory.Read(name)
}

func (w *watched) Replace(name string, data []byte) error {
	w.note("replace " + name)
	return w.Memory.Replace(name, data)
}

func (w *watched) List(folder string) ([]store.Entry, error) {
	w.note("list")
	return w.Memory.List(folder)
}

// during gives what work touched.
func (w *watched) during(work func(context.Context) Catalogue) (Catalogue, string) {
	w.touched = nil
	c := work(context.Background())
	return c, strings.Join(w.touched, ", ")
}

func TestTheCatalogueReadsOnlyWhatChanged(t *testing.T) {
	backend := &watched{}
	s := sitAt(t, backend)
	won, puzzle, deal := s.start(easyPuzzle), s.start(easyPuzzle, "r1c1=6"), s.start(winnableDeal, "draw")
	solve(t, won)
	s.put("new", []byte("mulligan-save 2\n"))
	const always = "list, read summaries.cache, "
	fresh := s.Catalogue(t.Context())
	if cached, touched := backend.during(s.Catalogue); touched != always+"read games/new.mulligan" || !sameSummaries(t, cached, fresh) {
		t.Errorf("unchanged: %s gives %+v, want %+v", touched, cached, fresh)
	}
	must(t, s.Store.Delete("new"))
	do(t, puzzle, "r1c2=3")
	changed, touched := backend.during(s.Catalogue)
	if touched != always+"read "+idOf(puzzle).File()+", replace summaries.cache" ||
		!slices.Equal(ids(changed), []store.ID{idOf(puzzle), idOf(won), idOf(deal)}) || changed.Games[0].Tally.Steps != 2 {
		t.Errorf("after a step: %s gives %+v", touched, changed)
	}
	if latest, touched := backend.during(s.later().Latest); strings.Count(touched, "read") != 4 || strings.Contains(touched, "list") ||
		!slices.Equal(ids(latest), []store.ID{idOf(puzzle), idOf(deal)}) {
		t.Errorf("the home screen: %s gives %v", touched, ids(latest))
	}
}

// sameSummaries ignores time zones, and the difference between nil and empty.
func sameSummaries(t *testing.T, a, b Catalogue) bool {
	first, err := json.Marshal(a.Games)
	must(t, err)
	second, err := json.Marshal(b.Games)
	must(t, err)
	return bytes.Equal(first, second) && len(a.Games) > 0
}

func TestTheSavesAreTheTruthAndNotTheCache(t *testing.T) {
	s := sit(t)
	s.put("game", saveOf(dealHeader, "0 move draw", "1 undo"))
	want := s.Catalogue(t.Context())
	cache := s.file(cacheFile)
	for _, damaged := range []string{"", cache[:len(cache)/2], strings.Replace(cache, `"Undos":1`, `"Undos":7`, 1)} {
		must(t, s.Store.Backend().Replace(cacheFile, []byte(damaged)))
		if got := s.Catalogue(t.Context()); damaged == cache || !reflect.DeepEqual(got, want) {
			t.Errorf("with the cache %q: %+v", damaged, got)
		}
	}
	s.put("game", saveOf(dealHeader, "0 move draw", "1 hint")) // as large as before
	if got := s.Catalogue(t.Context()).Games[0].Tally; got.Hints != 1 {
		t.Errorf("the tally is still %+v", got)
	}
}
