package store

import (
	"iter"
	"maps"
	"slices"
	"time"
)

// File is a stored file, whole.
type File struct {
	Name     string // with its folder
	Data     []byte
	Modified time.Time
}

// Archive is the part of a Backend that backups need.
type Archive interface {
	// All describes the files at the top and one folder down. Their names have their folders.
	All() ([]Entry, error)
	// Add creates files with their times, quickly and in bulk. It leaves alone any that exists.
	Add(files []File) error
}

// Files yields, in the order of their names, the files that are wanted. Games that the backend has not taken yet are among them.
func (s *Store) Files(wanted func(name string) bool) iter.Seq2[File, error] {
	return func(yield func(File, error) bool) {
		entries, err := s.backend.All()
		if err != nil {
			yield(File{}, err)
			return
		}
		files := map[string]File{}
		for _, e := range entries {
			files[e.Name] = File{Name: e.Name, Modified: e.Modified}
		}
		for _, j := range s.unsettledJournals() {
			if j.unwritten() {
				files[j.ID().File()] = File{j.ID().File(), j.Bytes(), time.Now()}
			}
		}
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if !wanted(name) {
				continue
			}
			file := files[name]
			if file.Data == nil {
				file.Data, err = s.backend.Read(name)
			}
			if !yield(file, err) || err != nil {
				return
			}
		}
	}
}
