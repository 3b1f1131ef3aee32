package locale

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/image/font/sfnt"

	"mulligan/internal/cards"
	"mulligan/internal/fonts"
	"mulligan/internal/games/klondike"
	"mulligan/internal/games/sudoku"
	"mulligan/internal/play"
)

// catalogue is a language's messages, each with all its plural forms joined.
func catalogue(t *testing.T, l Language) map[ID]string {
	all := map[ID]string{}
	files, _ := fs.Glob(messages, "messages/*."+string(l)+".json")
	for _, file := range files {
		data, _ := messages.ReadFile(file)
		var entries map[ID]json.RawMessage
		if err := json.Unmarshal(data, &entries); err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		for id, raw := range entries {
			var text string
			var forms map[string]string
			if json.Unmarshal(raw, &text) != nil && json.Unmarshal(raw, &forms) == nil {
				text = strings.Join(slices.Sorted(maps.Values(forms)), " ")
			}
			if _, repeated := all[id]; repeated || text == "" {
				t.Errorf("%s: %s is repeated or empty", file, id)
			}
			all[id] = text
		}
	}
	return all
}

func TestEveryMessageIsInEveryLanguage(t *testing.T) {
	english := catalogue(t, English)
	for _, l := range Languages[1:] {
		other := catalogue(t, l)
		for id := range english {
			if _, ok := other[id]; !ok {
				t.Errorf("%s has no %s", l, id)
			}
		}
		for id := range other {
			if _, ok := english[id]; !ok {
				t.Errorf("%s has %s, which English lacks", l, id)
			}
		}
	}
}

// The screens' own test finds the ids that are put together at run time.
func TestEveryMessageNamedInTheSourceExists(t *testing.T) {
	english, call, named := catalogue(t, English), regexp.MustCompile(`\.[TF]\("([^"]+)"[,)]`), 0
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range call.FindAllSubmatch(source, -1) {
			if named++; english[ID(match[1])] == "" {
				t.Errorf("%s names %s", path, match[1])
			}
		}
		return err
	})
	if err != nil || named == 0 {
		t.Fatalf("found %d messages: %v", named, err)
	}
}

func TestTheFontsHaveEveryCharacter(t *testing.T) {
	for weight, files := range map[string][][]byte{"regular": {fonts.Regular, fonts.Chinese}, "bold": {fonts.Bold, fonts.ChineseBold}} {
		var faces []*sfnt.Font
		for _, file := range files {
			face, err := sfnt.Parse(file)
			if err != nil {
				t.Fatal(err)
			}
			faces = append(faces, face)
		}
		for _, l := range Languages {
			for id, text := range catalogue(t, l) {
				for _, char := range text + "♣♦♥♠" {
					has := func(face *sfnt.Font) bool { index, _ := face.GlyphIndex(nil, char); return index != 0 }
					if !unicode.IsControl(char) && !slices.ContainsFunc(faces, has) {
						t.Errorf("the %s fonts lack %c of %s; run make fonts", weight, char, id)
					}
				}
			}
		}
	}
}

func TestEveryRefusalIsWorded(t *testing.T) {
	var refusals []error
	for _, r := range play.Refusals {
		refusals = append(refusals, r)
	}
	for _, reason := range []sudoku.Reason{sudoku.GivenCell, sudoku.FilledCell, sudoku.SameDigit, sudoku.AlreadyEmpty, sudoku.SameNotes} {
		refusals = append(refusals, sudoku.Refusal{Reason: reason, Digit: 1})
	}
	for _, reason := range []klondike.Reason{
		klondike.NothingToDraw, klondike.NotShowing, klondike.Covered, klondike.AlreadyThere,
		klondike.KingsOnly, klondike.DoesNotFit, klondike.NothingOnAce, klondike.FoundationNeeds,
	} {
		refusals = append(refusals, klondike.Refusal{Reason: reason})
	}
	for _, l := range Languages {
		for _, refusal := range refusals {
			if text := New(l).Error(refusal); strings.ContainsAny(text, "⟦<") || strings.Contains(text, "refused") {
				t.Errorf("%s: %v is worded %q", l, refusal, text)
			}
		}
	}
}

func TestSentences(t *testing.T) {
	en, zh := New(English), New(Chinese)
	misfit := klondike.Refusal{Reason: klondike.DoesNotFit, Other: cards.New(7, cards.Spades)}
	row, box := sudoku.Clash{House: sudoku.Row.House(3), Digit: 5}, sudoku.Clash{House: sudoku.Box.House(4), Digit: 5}
	for _, c := range [][2]string{
		{en.Error(misfit), "Only a red 6 goes on a black 7."},
		{zh.Error(misfit), "黑色 7 上面只能放紅色 6。"},
		{en.Clashes([]sudoku.Clash{row}), "Row 4 already has a 5."},
		{en.Clashes([]sudoku.Clash{row, box}), "Row 4 and box 5 already have a 5."},
		{en.Clashes([]sudoku.Clash{{House: row.House, Digit: 8}}), "Row 4 already has an 8."},
		{zh.Clashes([]sudoku.Clash{row}), "第 4 列已經有 5 了。"},
		{zh.T("sudoku.remaining") + zh.T("sudoku.errors") + zh.T("ending.title") + zh.T("game.undo"), "剩餘格數錯誤格數恭喜完成！上一步"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestMatch(t *testing.T) {
	for tags, want := range map[string]Language{
		"": English, "fr": English, "zh-TW": Chinese, "zh_TW.UTF-8": Chinese, "zh-Hant-HK,en": Chinese, "fr, zh-CN": Chinese, "en-US,zh-TW": English,
	} {
		if got := Match(tags); got != want {
			t.Errorf("%q gives %s, want %s", tags, got, want)
		}
	}
}
