package locale

import (
	"strings"
	"testing"
	"text/template"
	"time"
)

func TestFieldsAreFilledAsATemplateWould(t *testing.T) {
	for _, text := range []string{
		"", "plain", "{{.A}} and {{.B}}", "{{if .A}}{{.A}} down, {{end}}{{.B}}", "{{if .A}}an{{else}}a{{end}} x",
		"{{if .A}}1{{if .B}}2{{else}}3{{end}}{{else}}4{{if .B}}5{{end}}{{end}}6",
	} {
		for _, args := range []Args{nil, {"A": 0, "B": "{{.A}}"}, {"A": 2, "B": ""}, {"A": true, "B": time.Second}, {"A": false}} {
			var want strings.Builder
			if err := template.Must(template.New("").Parse(text)).Execute(&want, args); err != nil {
				t.Fatal(err)
			}
			if got := (message{Other: text}).fill(args); got != want.String() {
				t.Errorf("%q with %v gave %q, want %q", text, args, got, &want)
			}
		}
	}
}

func TestCountPicksTheForm(t *testing.T) {
	for count, want := range map[int]string{0: "0 steps", 1: "1 step", 21: "21 steps"} {
		if got := New(English).F("tally.steps", Args{"Count": count}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
