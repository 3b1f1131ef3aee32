package store

import (
	"path"
	"syscall/js"
)

// All implements Archive.
func (s *Site) All() (all []Entry, err error) {
	for folder := ""; ; {
		var next js.Value
		err = s.transact(reading, func(tx transaction) (err error) {
			beyond := js.Global().Get("IDBKeyRange").Call("lowerBound", []any{folder, []any{}})
			next, err = result(tx.entries.Call("getKey", beyond))
			return err
		})
		if err != nil || !next.Truthy() {
			return all, err
		}
		folder = next.Index(0).String()
		entries, err := s.List(folder)
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			e.Name = path.Join(folder, e.Name)
			all = append(all, e)
		}
	}
}

// Add implements Archive, in one transaction.
func (s *Site) Add(files []File) error {
	return s.transact(writing, func(tx transaction) error {
		lookups := make([]js.Value, len(files))
		for i, f := range files {
			lookups[i] = tx.entries.Call("getKey", entryKey(f.Name))
		}
		if err := tx.awaitRequests(); err != nil {
			return err
		}
		for i, f := range files {
			if !lookups[i].Get("result").Truthy() {
				tx.put(f.Name, 0, f.Data, f.Modified)
			}
		}
		return nil
	})
}

// ReadAll implements Archive, in one transaction.
func (s *Site) ReadAll(names []string) (map[string][]byte, error) {
	files := map[string][]byte{}
	return files, s.transact(reading, func(tx transaction) error {
		reads := make([]js.Value, len(names))
		for i, name := range names {
			reads[i] = tx.pages.Call("getAll", keysAfter(name, -1))
		}
		if err := tx.awaitRequests(); err != nil {
			return err
		}
		for i, name := range names {
			if pages := reads[i].Get("result"); pages.Length() > 0 {
				files[name] = joined(pages)
			}
		}
		return nil
	})
}

// awaitRequests waits for all that were made so far. They end in order, so waiting for one more serves.
func (tx transaction) awaitRequests() error {
	_, err := result(tx.entries.Call("getKey", entryKey("")))
	return err
}
