package textmode

import (
	"encoding/json"
	"io"
	"strings"
)

// replyJSON is the fields of every game. Their names are a contract with scripts.
type replyJSON struct {
	OK      bool   `json:"ok"`
	Message string `json:"message"`
	Step    int    `json:"step"`
	Won     bool   `json:"won"`
	Seconds int    `json:"seconds"`
	Saved   bool   `json:"saved"`
	Hint    string `json:"hint,omitempty"`
	Verdict string `json:"verdict,omitempty"`
}

// writeMerged writes the fields of some structs as one JSON object on a line.
func writeMerged(out io.Writer, structs ...any) error {
	var members []string
	for _, part := range structs {
		if part == nil {
			continue
		}
		var text strings.Builder
		encoder := json.NewEncoder(&text)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(part); err != nil {
			return err
		}
		if inner := text.String()[1 : text.Len()-len("}\n")]; inner != "" {
			members = append(members, inner)
		}
	}
	_, err := io.WriteString(out, "{"+strings.Join(members, ",")+"}\n")
	return err
}
