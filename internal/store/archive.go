package store

import (
	"errors"
	"io/fs"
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
	// ReadAll is Read in bulk. It leaves out a file that is gone.
	ReadAll(names []string) (map[string][]byte, error)
}

// readBatch is how many files are read at once.
const readBatch = 100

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
		maps.DeleteFunc(files, func(name string, _ File) bool { return !wanted(name) })
		for names := range slices.Chunk(slices.Sorted(maps.Keys(files)), readBatch) {
			stored, err := s.backend.ReadAll(names)
			if err != nil {
				yield(File{}, err)
				return
			}
			for _, name := range names {
				file, found := files[name], true
				if file.Data == nil {
					file.Data, found = stored[name]
				}
				if found && !yield(file, nil) {
					return
				}
			}
		}
	}
}

// ReadEach is ReadAll for a backend that gains nothing from bulk.
func ReadEach(b Backend, names []string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, name := range names {
		data, err := b.Read(name)
		if err == nil {
			files[name] = data
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return files, nil
}
