package locale

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"reflect"
	"slices"
	"strings"
)

// The files are in go-i18n's form, but it is not used to read them:
// with text/template, it would add 0.7 MB to the browser's first download.

// message is a text, or the forms of one that depends on Count.
type message struct{ One, Other string }

func (m *message) UnmarshalJSON(data []byte) error {
	type forms message
	if data[0] == '{' {
		return json.Unmarshal(data, (*forms)(m))
	}
	return json.Unmarshal(data, &m.Other)
}

func readCatalogue(l Language) map[ID]message {
	all := map[ID]message{}
	for _, source := range sources {
		files, _ := fs.Glob(source, "messages/*."+string(l)+".json") // the pattern is well formed
		for _, file := range files {
			data, _ := fs.ReadFile(source, file) // it has just been listed
			if err := json.Unmarshal(data, &all); err != nil {
				panic(fmt.Errorf("%s: %w", file, err)) // embedded, so any test of the package finds it
			}
		}
	}
	return all
}

// fill takes {{.Field}} and {{if .Field}}…{{else}}…{{end}} as text/template does.
func (m message) fill(args Args) string {
	text := m.Other
	if m.One != "" && fmt.Sprint(args["Count"]) == "1" {
		text = m.One
	}
	if !strings.Contains(text, "{{") {
		return text
	}
	var filled strings.Builder
	var taken []bool // for each open if, whether the branch being read counts
	for {
		plain, rest, more := strings.Cut(text, "{{")
		counts := !slices.Contains(taken, false)
		if counts {
			filled.WriteString(plain)
		}
		if !more {
			return filled.String()
		}
		action, after, _ := strings.Cut(rest, "}}")
		_, field, _ := strings.Cut(action, ".")
		switch value, last := args[field], len(taken)-1; {
		case strings.HasPrefix(action, "if "):
			taken = append(taken, value != nil && !reflect.ValueOf(value).IsZero())
		case action == "else":
			taken[last] = !taken[last]
		case action == "end":
			taken = taken[:last]
		case counts && value == nil:
			filled.WriteString("<no value>")
		case counts:
			fmt.Fprint(&filled, value)
		}
		text = after
	}
}
