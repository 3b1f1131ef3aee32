//go:build !js

package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// file is a package, or a file in one. Its name has slashes on every platform.
type file struct {
	name       string
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// under moves files into a folder.
func under(folder string, files ...file) []file {
	moved := make([]file, len(files))
	for i, f := range files {
		f.name = path.Join(folder, f.name)
		moved[i] = f
	}
	return moved
}

// readFiles reads whatever matches some patterns, with all that is in any folder that does.
func readFiles(folder string, patterns ...string) (files []file, err error) {
	root := os.DirFS(folder)
	read := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(root, name)
		files = append(files, file{name: name, data: data})
		return err
	}
	for _, pattern := range patterns {
		matches, _ := fs.Glob(root, pattern) // the patterns are well formed
		for _, match := range matches {
			err = errors.Join(err, fs.WalkDir(root, match, read))
		}
	}
	return files, err
}

func writeFiles(folder string, files []file) error {
	for _, f := range files {
		name := filepath.Join(folder, filepath.FromSlash(f.name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, f.data, f.mode())); err != nil {
			return err
		}
	}
	return nil
}

// zipped is an archive that unpacks into one folder, named like itself.
func zipped(stem string, files []file) (file, error) {
	var buffer bytes.Buffer
	archive := zip.NewWriter(&buffer)
	for _, f := range under(stem, files...) {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return file{}, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := archive.Close()
	return file{name: stem + ".zip", data: buffer.Bytes()}, err
}

// gzipped is a text packed as tightly as Debian asks.
func gzipped(name, text string) file {
	var buffer bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&buffer, gzip.BestCompression) // the level is valid, and memory takes every write
	_, _ = compressor.Write([]byte(text))
	_ = compressor.Close()
	return file{name: name + ".gz", data: buffer.Bytes()}
}

// tarred is like zipped.
func tarred(stem string, files []file) (file, error) {
	var buffer bytes.Buffer
	compressor := gzip.NewWriter(&buffer)
	archive := tar.NewWriter(compressor)
	for _, f := range under(stem, files...) {
		header := &tar.Header{Name: f.name, Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: time.Now().Truncate(time.Second)}
		if err := archive.WriteHeader(header); err != nil {
			return file{}, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return file{}, err
		}
	}
	err := errors.Join(archive.Close(), compressor.Close())
	return file{name: stem + ".tar.gz", data: buffer.Bytes()}, err
}
