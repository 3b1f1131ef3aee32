package play

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"mulligan/internal/store"
	"mulligan/internal/store/storetest"
)

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/version1/" + name)
	must(t, err)
	return data
}

// The saves in testdata/version1 must never be edited: every later version has to open them.
func TestVersion1OpensWhole(t *testing.T) {

	for kind, want := range map[Kind]Header{
		SudokuKind:   {Level: "easy", Title: "週日 “Sunday”", Daily: "2026-03-01"},
		KlondikeKind: {Level: "any", Draw: 3, Number: losingDeal.Number},
	} {
		s := sit(t)
		s.put("old", fixture(t, string(kind)+store.Extension))
		game := s.open("old")
		if got, want := describe(game), string(fixture(t, string(kind)+".txt")); got != want || game.Core().Damage != nil {
			t.Errorf("%v: got\n%swant\n%s", game.Core().Damage, got, want)
		}
		got := game.Core().Header
		want.Game, want.Start, want.Entries, want.Notes = kind, got.Start, got.Entries, got.Notes // describe shows these
		if want.Created = time.Date(2026, 3, 1, 9, 1, 0, 0, time.UTC); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestASaveCutAtAnyByteKeepsEveryWholeStep(t *testing.T) {
	forBothGames(t, func(t *testing.T, header Header) {
		r, game := rand.New(rand.NewPCG(2, 2)), sit(t).start(header)
		states := map[int]string{} // by the size of the save
		for range 30 {
			states[len(game.Core().Journal().Bytes())] = describe(game)
			_ = randomAction(r, game) // a refusal does no harm
		}
		data, want := game.Core().Journal().Bytes(), ""
		for size := range data {
			want = cmp.Or(states[size], want)
			s := sit(t)
			s.put("cut", data[:size])
			opened, err := s.Open(t.Context(), "cut")
			if want == "" {
				if damage := damageIn(t, err); opened != nil || s.file(damage.KeptAs) != string(data[:size]) {
					t.Fatalf("cut at %d, within the header: %+v", size, damage)
				}
				continue
			}
			if err != nil || opened.Core().Damage != nil || describe(opened) != want {
				t.Fatalf("cut at %d: %v", size, err)
			}
			opened.Core().Bookmark(0)
			opened.Core().NoteHint()
			if expectSame(t, s.reopened(opened), opened); idOf(opened) != "cut" {
				t.Fatalf("cut at %d: play went on in a copy", size)
			}
		}
	})
}

func damageIn(t *testing.T, err error) store.DamageError {
	t.Helper()
	damage, ok := errors.AsType[*store.DamageError](err)
	if !ok {
		t.Fatalf("got %v, want damage", err)
	}
	return *damage
}

const dealHeader = `{"game":"klondike","draw":1,"start":"4C 5S 9D 2C KD 7D QD 3C QC 9H 7H QS JD JS 8S 6D 7C TH 8C 9C KC 5C JC 9S TC 5H AC 8D 4S 3S 2S AD 3D 2D 4D QH 6S 6C KS JH AS TD 6H 5D 2H TS 7S KH 3H 8H AH 4H"}`

func saveOf(header string, records ...string) []byte {
	return store.Save{Header: header, Records: records}.Bytes()
}

var damagedAtLine4 = bytes.Replace(saveOf(dealHeader, "0 move draw", "1 move draw", "2 undo"), []byte("1 move"), []byte("7 move"), 1)

func TestDamageIsSetAsideAndToldOnce(t *testing.T) {
	type sample struct {
		data []byte
		line int
	}
	samples := []sample{
		{damagedAtLine4, 4}, {[]byte("\x00\x00\x00"), 1}, {saveOf("{"), 2}, {saveOf("{}"), 2},
		{saveOf(strings.Replace(dealHeader, `"draw":1`, `"draw":2`, 1)), 2},
		{saveOf(`{"game":"sudoku","start":"` + strings.Repeat(".", 81) + `"}`), 2},
	}
	for _, record := range []string{"1 move KS>F", "1 move", "1 redo", "1 jump 9", "1 bookmark -1", "1 fatal 0", "1 dance 1", "-1 undo", "undo"} {
		samples = append(samples, sample{saveOf(dealHeader, "0 move draw", record, "2 move draw"), 4})
	}
	for _, c := range samples {
		s := sit(t)
		healthy := idOf(s.start(easyPuzzle, "r1c1=6"))
		s.put("bad", c.data)
		first, second := s.Catalogue(t.Context()), s.Catalogue(t.Context())
		if len(first.Troubles) != 1 || len(second.Troubles) != 0 {
			t.Fatalf("%q: told %v, then %v", c.data, first.Troubles, second.Troubles)
		}
		damage, want := damageIn(t, first.Troubles[0]), []store.ID{healthy}
		if damage.Rescued {
			want = []store.ID{"bad", healthy}
		}
		if damage.Line != c.line || damage.Rescued != (c.line > 2) || s.file(damage.KeptAs) != string(c.data) || !slices.Equal(ids(second), want) {
			t.Errorf("%q: %+v, leaving %v", c.data, damage, ids(second))
		}
		if damage.Rescued && (first.Games[0].Tally != Tally{Steps: 1} || second.Games[0].Tally != Tally{Steps: 1}) {
			t.Errorf("%q: the game is not as it was before the damage", c.data)
		}
	}
}

func TestDamageThatCannotBeMovedIsLeftAndPlayGoesOnInACopy(t *testing.T) {
	backend := &storetest.Memory{}
	s := sitAt(t, backend)
	s.put("bad", damagedAtLine4)
	must(t, backend.Replace("last-klondike", []byte("bad")))
	backend.Fail(syscall.EROFS)
	latest := s.Latest(t.Context())
	game := s.open(latest.Games[0].ID)
	if damage := damageIn(t, game.Core().Damage); damage != (store.DamageError{Line: 4, Rescued: true}) {
		t.Errorf("got %+v", damage)
	}
	do(t, game, "draw")
	backend.Fail(nil)
	if expectSame(t, s.reopened(game), game); s.file(store.ID("bad").File()) != string(damagedAtLine4) {
		t.Error("the damaged save was changed")
	}
}

func TestASaveFromANewerVersionIsLeftUntouched(t *testing.T) {
	for _, data := range [][]byte{[]byte("mulligan-save 2\n\x01\x02"), saveOf(`{"game":"spider","start":[1,2]}`, "0 move deal")} {
		s := sit(t)
		s.put("new", data)
		must(t, s.Store.Backend().Replace("last-sudoku", []byte("new")))
		_, troubles := s.Resume(t.Context(), SudokuKind)
		_, notImported := s.Import(t.Context(), "export", data)
		if len(troubles) != 1 || s.file(store.ID("new").File()) != string(data) {
			t.Fatalf("%q: %v", data, troubles)
		}
		for _, err := range append(troubles, notImported) {
			if _, named := errors.AsType[*store.NewerError](err); !named {
				t.Errorf("%q: %v", data, err)
			}
		}
	}
}

func TestCancellingAnOpeningIsNoDamage(t *testing.T) {
	s := sit(t)
	s.put("bad", damagedAtLine4)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if game, err := s.Open(ctx, "bad"); game != nil || !errors.Is(err, context.Canceled) || s.file(store.ID("bad").File()) != string(damagedAtLine4) {
		t.Errorf("got %v, %v", game, err)
	}
}

func TestAnExportOpensElsewhereWithItsOwnHistory(t *testing.T) {
	game := sit(t).start(easyPuzzle, "r1c1=6", "undo", "r1c2~3")
	export := game.Core().Journal().Bytes()
	s := sit(t)
	s.start(winnableDeal, "draw")
	imported, err := s.Import(t.Context(), "export", bytes.TrimSpace(export))
	must(t, err)
	expectSame(t, s.reopened(imported), game)
	if do(t, imported, "undo"); !errors.Is(imported.Core().Undo(), NothingToUndo) {
		t.Error("undo went back past the start")
	}
	_, err = s.Import(t.Context(), "export", export[:len(export)-3])
	if damageIn(t, err).Line != 5 || len(s.Catalogue(t.Context()).Games) != 2 {
		t.Errorf("a cut export: %v", err)
	}
}

func TestAnImportedHeaderCannotMislead(t *testing.T) {
	header := strings.Replace(dealHeader, "{", `{"number":7,"level":"\u001b[2J","daily":"soon","title":"a\u001b\u202eb",`, 1)
	game, err := sit(t).Import(t.Context(), "export", saveOf(header))
	must(t, err)
	if got, want := game.Core().Header, (Header{Game: KlondikeKind, Start: winnableDeal.Start, Draw: 1, Title: "ab"}); got != want {
		t.Errorf("got %+v", got)
	}
}

// FuzzOpen reads each input as it is and, to get past the checksums, as the lines of a sealed save.
func FuzzOpen(f *testing.F) {
	for _, kind := range Kinds {
		data := fixture(f, string(kind)+store.Extension)
		save, err := store.Parse(data)
		must(f, err)
		f.Add(data)
		f.Add([]byte(save.Header + "\n" + strings.Join(save.Records[:min(20, len(save.Records))], "\n")))
	}
	f.Fuzz(func(t *testing.T, input []byte) {
		lines := strings.Split(string(input), "\n")
		for _, data := range [][]byte{input, saveOf(lines[0], lines[1:]...)} {
			s := sit(t)
			s.put("any", data)
			game, err := s.Open(t.Context(), "any")
			kept := store.ID("any").File()
			if damage, ok := errors.AsType[*store.DamageError](troubleOf(game, err)); ok {
				kept = damage.KeptAs
			}
			if s.file(kept) != string(data) || (game == nil) == (err == nil) {
				t.Fatalf("the file is lost, or neither opened nor refused: %v", err)
			}
			if g, ok := game.(*Klondike); ok {
				g.Outlook()
			}
			if game != nil {
				_, _ = game.Rescue() // whatever it answers must be saved
				expectSame(t, s.reopened(game), game)
			}
		}
	})
}
