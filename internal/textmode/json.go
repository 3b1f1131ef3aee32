package textmode

import (
	"bytes"
	"encoding/json"
	"io"

	"mulligan/internal/fields"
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
	var objects [][]byte
	for _, part := range structs {
		if part == nil {
			continue
		}
		var object bytes.Buffer
		encoder := json.NewEncoder(&object)
		encoder.SetEscapeHTML(false)
		if err := encoder.Encode(part); err != nil {
			return err
		}
		objects = append(objects, object.Bytes())
	}
	_, err := out.Write(append(fields.Join(objects...), '\n'))
	return err
}
