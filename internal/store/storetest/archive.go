package storetest

import (
	"slices"

	"mulligan/internal/store"
)

// All implements store.Archive.
func (m *Memory) All() (entries []store.Entry, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for name, f := range m.files {
		entries = append(entries, store.Entry{Name: name, Size: len(f.data), Modified: f.modified})
	}
	return entries, nil
}

// Add implements store.Archive.
func (m *Memory) Add(files []store.File) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, f := range files {
		if _, exists := m.files[f.Name]; !exists {
			if err := m.put(f.Name, nil, f.Data); err != nil {
				return err
			}
			m.files[f.Name] = file{slices.Clone(f.Data), f.Modified}
		}
	}
	return nil
}

// ReadAll implements store.Archive.
func (m *Memory) ReadAll(names []string) (map[string][]byte, error) { return store.ReadEach(m, names) }
