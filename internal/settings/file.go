package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"

	"mulligan/internal/fields"
	"mulligan/internal/store"
)

// File is the settings' name in the backend.
const File = "settings.json"

// read leaves into alone if the file is missing or is not JSON.
func read(backend store.Backend, into any) error {
	data, err := backend.Read(File)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	_ = json.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), into) // Notepad adds the mark
	return err
}

// Load reads the settings. Whatever is missing or damaged takes its default.
func Load(backend store.Backend) Values {
	var v Values
	_ = read(backend, &v.chosen) // a file that cannot be read is no reason not to play
	return v
}

// Save writes a change into the file as it is now, and so keeps what another window or a newer Mulligan has put there.
func Save(backend store.Backend, change Change) error {
	var saved map[string]json.RawMessage
	if err := read(backend, &saved); err != nil {
		return err
	}
	if saved == nil {
		saved = map[string]json.RawMessage{}
	}
	for key, value := range change {
		saved[key] = fields.Encode(value)
	}
	data, err := json.MarshalIndent(saved, "", "  ")
	if err != nil {
		return err
	}
	return backend.Replace(File, append(data, '\n'))
}
