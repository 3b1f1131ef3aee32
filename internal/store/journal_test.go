package store_test

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"mulligan/internal/store"
	"mulligan/internal/store/storetest"
)

const kind store.Kind = "chess"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// open stands for one run of the program.
func open(t *testing.T, b store.Backend) *store.Store {
	s := store.New(b, func() {})
	t.Cleanup(func() { _ = s.Close() }) // some tests end with a backend that fails
	return s
}

func start(s *store.Store, records ...string) *store.Journal {
	j := s.Create(store.Save{Header: "header", Records: records})
	j.Claim(kind)
	return j
}

func saved(t *testing.T, b store.Backend, records ...string) store.ID {
	t.Helper()
	j := start(open(t, b), records...)
	must(t, j.Flush())
	return j.ID()
}

func reopen(t *testing.T, b store.Backend, id store.ID) ([]string, *store.Journal) {
	t.Helper()
	save, j, err := open(t, b).Open(id)
	must(t, err)
	return save.Records, j
}

func expectRecords(t *testing.T, b store.Backend, id store.ID, want ...string) {
	t.Helper()
	if got, _ := reopen(t, b, id); !slices.Equal(got, want) {
		t.Errorf("the save holds %q, want %q", got, want)
	}
}

// slow takes its time to append, and notes how much of a file each Sync covered.
type slow struct {
	storetest.Memory
	delay  time.Duration
	synced atomic.Int64
}

func (s *slow) Append(name string, offset int, data []byte) error {
	time.Sleep(s.delay)
	return s.Memory.Append(name, offset, data)
}

func (s *slow) Sync(name string) error {
	data, err := s.Read(name)
	s.synced.Store(int64(len(data)))
	return err
}

func TestEveryRecordIsSyncedWithinASecond(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := &slow{}
		j := start(open(t, b))
		const perSecond = 10
		var sizes []int
		for tick := range 5 * perSecond {
			if tick < 3*perSecond { // a steady stream must not put the sync off, and its end must not be forgotten
				j.Append("step")
			}
			if sizes = append(sizes, len(j.Bytes())); tick >= perSecond && int(b.synced.Load()) < sizes[tick-perSecond] {
				t.Fatalf("tick %d: %d bytes are synced, of the %d of a second ago", tick, b.synced.Load(), sizes[tick-perSecond])
			}
			time.Sleep(time.Second / perSecond)
		}
	})
}

// stuck is a backend whose appends wait for a gate to open.
type stuck struct {
	storetest.Memory
	entered, gate chan struct{}
}

func (s *stuck) Append(name string, offset int, data []byte) error {
	select {
	case s.entered <- struct{}{}:
		<-s.gate
	case <-s.gate:
	}
	return s.Memory.Append(name, offset, data)
}

// If anything here waited for the backend, the test would hang.
func TestAStuckBackendStallsNoStep(t *testing.T) {
	b := &stuck{entered: make(chan struct{}), gate: make(chan struct{})}
	s := open(t, b)
	j := start(s)
	<-b.entered
	want := slices.Repeat([]string{"step"}, 1000)
	for _, record := range want {
		j.Append(record)
		j.Claim(kind)
		must(t, j.Status().Err)
	}
	close(b.gate)
	must(t, s.Close())
	expectRecords(t, b, j.ID(), want...)
}

func TestAFailingBackendIsToldAndCaughtUpWith(t *testing.T) {
	for _, failure := range []error{syscall.ENOSPC, syscall.EROFS} {
		synctest.Test(t, func(t *testing.T) {
			var b storetest.Memory
			var news atomic.Int32
			s := store.New(&b, func() { news.Add(1) })
			old := start(s, "before")
			synctest.Wait()
			b.Fail(failure)
			old.Append("during")
			fresh := start(s, "unsaved")
			time.Sleep(time.Minute)
			if !errors.Is(old.Status().Err, failure) || !errors.Is(fresh.Status().Err, failure) || news.Load() != 2 {
				t.Errorf("%+v and %+v, told %d times", old.Status(), fresh.Status(), news.Load())
			}
			all, _ := s.List()
			recent, _ := s.Recent(kind)
			if save, _, err := s.Open(old.ID()); err != nil || len(save.Records) != 2 || len(all) != 2 || recent != fresh.ID() {
				t.Errorf("meanwhile: %v, %v; saves %v; recent %v", save, err, all, recent)
			}
			b.Fail(nil)
			time.Sleep(time.Second)
			must(t, errors.Join(old.Status().Err, fresh.Status().Err))
			expectRecords(t, &b, old.ID(), "before", "during")
			expectRecords(t, &b, fresh.ID(), "unsaved")
			if recent, _ := open(t, &b).Recent(kind); recent != fresh.ID() || news.Load() != 4 {
				t.Errorf("recent is %v, told %d times", recent, news.Load())
			}
		})
	}
}

// filling takes only so many more bytes, and keeps the part of a write that fits, as a disk does.
type filling struct {
	storetest.Memory
	room atomic.Int64
}

func (f *filling) Append(name string, offset int, data []byte) error {
	if room := int(f.room.Load()); room < len(data) {
		_ = f.Memory.Append(name, offset, data[:room])
		return syscall.ENOSPC
	}
	return f.Memory.Append(name, offset, data)
}

func TestAHalfWrittenRecordIsMended(t *testing.T) {
	for room := range int64(len("00000000 one\n00000000 two\n")) {
		b := &filling{}
		b.room.Store(1000)
		_, j := reopen(t, b, saved(t, b))
		b.room.Store(room)
		j.Append("one")
		j.Append("two")
		_ = j.Flush() // the records may have gone one by one, and fitted
		b.room.Store(1000)
		must(t, j.Flush())
		if expectRecords(t, b, j.ID(), "one", "two"); j.Status() != (store.Status{}) {
			t.Errorf("room for %d: %+v", room, j.Status())
		}
	}
}

func TestResumingTheRecentGameWritesNothing(t *testing.T) {
	var b storetest.Memory
	_, j := reopen(t, &b, saved(t, &b))
	b.Fail(syscall.ENOSPC)
	j.Claim(kind)
	must(t, j.Flush())
}

func TestCloseSaysWhatCouldNotBeSaved(t *testing.T) {
	var b storetest.Memory
	b.Fail(syscall.ENOSPC)
	s := open(t, &b)
	start(s)
	if err := s.Close(); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyAStepIsWorthACopy(t *testing.T) {
	var b storetest.Memory
	id := saved(t, &b)
	_, idle := reopen(t, &b, id)
	_, busy := reopen(t, &b, id)
	if idle.Overtaken() {
		t.Error("overtaken by nobody")
	}
	busy.Append("theirs")
	must(t, busy.Flush())
	idle.Remark("clock")
	if must(t, idle.Flush()); idle.ID() != id || !idle.Overtaken() || busy.Overtaken() {
		t.Errorf("after a remark: %+v, overtaken %v", idle.Status(), idle.Overtaken())
	}
	idle.Claim(kind)
	idle.Append("ours")
	must(t, idle.Flush())
	expectRecords(t, &b, id, "theirs")
	expectRecords(t, &b, idle.ID(), "clock", "ours")
	if recent, _ := open(t, &b).Recent(store.AnyKind); recent != idle.ID() || idle.Overtaken() {
		t.Errorf("the copy is %v, but %v is recent", idle.ID(), recent)
	}
}

func TestOpeningAgainWaitsForRecordsOnTheirWay(t *testing.T) {
	s := open(t, &slow{delay: time.Millisecond})
	j := start(s, "one")
	j.Append("two")
	if save, _, err := s.Open(j.ID()); err != nil || len(save.Records) != 2 {
		t.Errorf("got %v, %v", save, err)
	}
}

func TestADeletedSaveStaysDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var b storetest.Memory
		s := open(t, &b)
		j := start(s, "still on its way")
		_, err := s.Delete(j.ID())
		must(t, err)
		time.Sleep(time.Minute)
		if _, _, err := s.Open(j.ID()); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("got %v", err)
		}
	})
}

func TestASaveThatCannotBeDeletedIsStillSaved(t *testing.T) {
	var b storetest.Memory
	b.Fail(syscall.EROFS)
	s := open(t, &b)
	j := start(s, "one")
	if _, err := s.Delete(j.ID()); !errors.Is(err, syscall.EROFS) {
		t.Errorf("got %v", err)
	}
	b.Fail(nil)
	j.Append("two")
	must(t, s.Close())
	expectRecords(t, &b, j.ID(), "one", "two")
}

func TestRecentStaysWithinTheFolderOfGames(t *testing.T) {
	var b storetest.Memory
	for _, text := range []string{"", "../settings", `..\settings`, strings.Repeat("\x00", 24)} {
		must(t, b.Replace("last-chess", []byte(text)))
		if id, ok := open(t, &b).Recent(kind); ok {
			t.Errorf("%q is taken for a save", id)
		}
	}
}
