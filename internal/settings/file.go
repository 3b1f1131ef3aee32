package settings

import (
	"errors"
	"io/fs"

	"mulligan/internal/fields"
	"mulligan/internal/store"
)

// File is the settings' name in the backend.
const File = "settings.json"

// damagedFile keeps the last settings that were not JSON, as after a slip in editing them by hand.
const damagedFile = "damaged/" + File

// Load reads the settings. Whatever is missing or damaged takes its default.
func Load(backend store.Backend) Values {
	data, _ := backend.Read(File) // a file that cannot be read is no reason not to play
	return Values{fields.ParseObject(data).Map()}
}

// Save writes a change into the file as it is now, and so keeps what another window or a newer Mulligan has put there.
func Save(backend store.Backend, change Change) error {
	data, err := backend.Read(File)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	saved := fields.ParseObject(data)
	if saved == nil {
		saved = fields.Object{}
		if err := keepDamaged(backend, data); err != nil {
			return err
		}
	}
	for key, value := range change {
		saved[key] = fields.Encode(value)
	}
	data, err = saved.File()
	if err != nil {
		return err
	}
	return backend.Replace(File, data)
}

func keepDamaged(backend store.Backend, data []byte) error {
	if len(data) == 0 {
		return nil
	}
	return backend.Replace(damagedFile, data)
}
