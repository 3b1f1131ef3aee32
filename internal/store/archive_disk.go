//go:build !js

package store

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"strings"
)

// All implements Archive.
func (d Disk) All() ([]Entry, error) {
	top, err := os.ReadDir(string(d))
	if err != nil {
		return nil, unlessMissing(err)
	}
	all, err := d.List(".")
	for _, folder := range top {
		if info, failure := os.Stat(d.path(folder.Name())); failure == nil && info.IsDir() && !strings.HasPrefix(folder.Name(), ".") {
			entries, failure := d.List(folder.Name())
			for _, e := range entries {
				e.Name = path.Join(folder.Name(), e.Name)
				all = append(all, e)
			}
			err = errors.Join(err, failure)
		}
	}
	return all, err
}

// Add implements Archive. It does not sync, since whatever a power cut loses can be added again.
func (d Disk) Add(files []File) error {
	for _, f := range files {
		if err := d.writing(f.Name, f.create); err != nil {
			return err
		}
	}
	return nil
}

// ReadAll implements Archive.
func (d Disk) ReadAll(names []string) (map[string][]byte, error) { return ReadEach(d, names) }

func (f File) create(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	} else if err != nil {
		return err
	}
	_, err = file.Write(f.Data)
	if err := errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path)) // half a file would look like damage
	}
	return os.Chtimes(path, f.Modified, f.Modified)
}
