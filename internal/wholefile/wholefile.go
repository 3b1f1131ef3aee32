// Package wholefile writes a file whole or not at all, and keeps the system's error so that its cause can be worded.
package wholefile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// Create writes a new file. It never replaces one, and a failure leaves nothing behind.
func Create(path string, data []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(path) // the first error says why
	}
	return err
}

// CreateNumbered is Create, with a number added to a name that is taken. It returns the path that it used.
func CreateNumbered(path string, data []byte, mode fs.FileMode) (string, error) {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for number := 2; ; number++ {
		if err := Create(path, data, mode); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = stem + "-" + strconv.Itoa(number) + extension
	}
}

// Replace writes a file. A failure leaves whatever was there before.
func Replace(path string, data []byte, mode fs.FileMode) error {
	if old, err := os.Stat(path); err == nil {
		if !old.Mode().IsRegular() {
			return os.WriteFile(path, data, mode) // a device or a pipe is written to, not replaced
		}
		mode = old.Mode().Perm()
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	draft := filepath.Join(filepath.Dir(path), "."+rand.Text()+".new")
	if err := Create(draft, data, mode); err != nil {
		return err
	}
	defer os.Remove(draft)
	return os.Rename(draft, path)
}
