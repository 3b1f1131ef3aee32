package internal_test

import (
	"regexp"
	"strings"
	"testing"
	"text/template"

	"mulligan/internal/locale"
)

func TestMessagesUseOnlyTheActionsThatLocaleKnows(t *testing.T) {
	known := regexp.MustCompile(`{{((if )?\.\w+|else|end)}}`)
	for _, l := range locale.Languages {
		for id, text := range catalogue(t, l) {
			if _, err := template.New("").Parse(text); err != nil || strings.Contains(known.ReplaceAllString(text, ""), "{{") {
				t.Errorf("%s in %s is %q: %v", id, l, text, err)
			}
		}
	}
}
