package locale

import (
	"strings"
	"testing"

	"mulligan/internal/textfile"
)

func TestEveryFileErrorIsInBothLanguages(t *testing.T) {
	for cause := range textfile.Causes {
		for _, line := range []int{0, 12} {
			e := &textfile.Error{Line: line, Cause: cause, Count: 345, Text: "<{{.Name}}>"}
			english, chinese := New(English).FileError("a\x1b.txt", e), New(Chinese).FileError("a\x1b.txt", e)
			if want := "a.txt: " + e.Error(); english != want {
				t.Errorf("got %q, want %q", english, want)
			}
			for _, fact := range []string{"a.txt", "12", "345", e.Text} {
				if chinese == english || strings.Contains(chinese, fact) != strings.Contains(english, fact) {
					t.Errorf("%q does not match %q on %q", chinese, english, fact)
				}
			}
		}
	}
}
