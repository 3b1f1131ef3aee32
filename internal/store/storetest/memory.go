// Package storetest has a store.Backend for tests.
package storetest

import (
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"mulligan/internal/store"
)

type file struct {
	data     []byte
	modified time.Time
}

// Memory is a store.Backend that can be made to fail. The zero value is empty and ready.
type Memory struct {
	mu      sync.Mutex
	files   map[string]file
	failure error
	writes  int64
}

// Fail makes every write return err, until it is called with nil.
func (m *Memory) Fail(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.failure = err
}

// Read implements store.Backend.
func (m *Memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	f, ok := m.files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(f.data), nil
}

// Append implements store.Backend.
func (m *Memory) Append(name string, offset int, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	old := m.files[name].data
	if len(old) < offset || !store.Overwritable(old[offset:], data) {
		return store.ErrChanged
	}
	return m.put(name, old[:offset], data)
}

// Sync implements store.Backend.
func (m *Memory) Sync(string) error { return nil }

// Replace implements store.Backend.
func (m *Memory) Replace(name string, data []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.put(name, nil, data)
}

func (m *Memory) put(name string, head, tail []byte) error {
	if m.failure != nil {
		return m.failure
	}
	if m.files == nil {
		m.files = map[string]file{}
	}
	m.writes++ // stands in for time, so that no two writes tie
	m.files[name] = file{append(head, tail...), time.Unix(1_790_000_000+m.writes, 0)}
	return nil
}

// Remove implements store.Backend.
func (m *Memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failure == nil {
		delete(m.files, name)
	}
	return m.failure
}

// List implements store.Backend.
func (m *Memory) List(folder string) ([]store.Entry, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var entries []store.Entry
	for path, f := range m.files {
		if name, ok := strings.CutPrefix(path, folder+"/"); ok {
			entries = append(entries, store.Entry{Name: name, Size: len(f.data), Modified: f.modified})
		}
	}
	return entries, nil
}
