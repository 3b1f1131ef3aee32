package wholefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// withRoom runs write as on a disk that fills up after some bytes of any file.
func withRoom(t *testing.T, bytes uint64, write func() error) error {
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: bytes, Max: usual.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)) }()
	return write()
}

func TestAFullDiskChangesNothingAndBlocksNoRetry(t *testing.T) {
	folder, data := t.TempDir(), []byte("the new text")
	old, fresh := filepath.Join(folder, "old"), filepath.Join(folder, "new")
	must(t, os.WriteFile(old, []byte("old"), 0o600))
	for path, write := range map[string]func(string, []byte, fs.FileMode) error{old: Replace, fresh: Create} {
		before, _ := os.ReadFile(path)
		files, _ := os.ReadDir(folder)
		err := withRoom(t, 4, func() error { return write(path, data, 0o600) })
		after, _ := os.ReadFile(path)
		if left, _ := os.ReadDir(folder); !errors.Is(err, syscall.EFBIG) || string(after) != string(before) || len(left) != len(files) {
			t.Errorf("%v, leaving %q and %v", err, after, left)
		}
		must(t, write(path, data, 0o600))
		if got, _ := os.ReadFile(path); string(got) != string(data) {
			t.Errorf("the retry wrote %q", got)
		}
	}
	if err := Create(old, nil, 0o600); !errors.Is(err, fs.ErrExist) {
		t.Errorf("creating over a file: %v", err)
	}
}

func TestANumberedCopyLeavesNoStubOnAFullDisk(t *testing.T) {
	path, data := filepath.Join(t.TempDir(), "a.txt"), []byte("the new text")
	must(t, Create(path, nil, 0o600))
	var used string
	write := func() (err error) {
		used, err = CreateNumbered(path, data, 0o600)
		return err
	}
	if err := withRoom(t, 4, write); !errors.Is(err, syscall.EFBIG) {
		t.Errorf("a full disk gives %v", err)
	}
	must(t, write())
	if got, _ := os.ReadFile(used); filepath.Base(used) != "a-2.txt" || string(got) != string(data) {
		t.Errorf("the retry wrote %q to %s", got, used)
	}
}
