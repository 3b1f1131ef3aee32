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
		// Requests end in order, so one wait serves for all.
		if _, err := result(tx.entries.Call("getKey", entryKey(""))); err != nil {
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
