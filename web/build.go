package main

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"mulligan/internal/fonts"
	"mulligan/internal/ui/art"
)

const (
	mainPackage = "mulligan/cmd/mulligan"
	program     = "mulligan.wasm"
	extras      = "extras.wasm"
	page        = "index.html"
	worker      = "worker.js"
)

//go:embed static
var static embed.FS

// site is the files of the site by name.
type site map[string][]byte

func build(dir string) error {
	s, err := newSite()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, data := range s {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func newSite() (site, error) {
	s := site{}
	for _, step := range []func() error{s.addStatic, s.addIcons, s.addPrograms, s.addBorrowed, s.stamp} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s site) addStatic() error {
	return fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			s[path.Base(name)], err = static.ReadFile(name)
		}
		return err
	})
}

func (s site) addIcons() error {
	for name, icon := range map[string]image.Image{
		"icon-32.png": art.Logo(32), "icon-192.png": art.Logo(192), "icon-512.png": art.Logo(512),
		"icon-full-180.png": art.FullBleedLogo(180), "icon-full-512.png": art.FullBleedLogo(512),
	} {
		var data bytes.Buffer
		if err := png.Encode(&data, icon); err != nil {
			return err
		}
		s[name] = data.Bytes()
	}
	return nil
}

func (s site) addPrograms() error {
	return errors.Join(s.addProgram(program, mainPackage), s.addProgram(extras, "mulligan/web/extras"))
}

func (s site) addProgram(name, source string) error {
	dir, err := os.MkdirTemp("", "mulligan-web")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	built := filepath.Join(dir, name)
	// Without the commit in it, the program changes only when its code does, and is fetched again only then.
	if _, err := goForWasm("build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", built, source); err != nil {
		return err
	}
	s[name], err = os.ReadFile(built)
	return err
}

// addBorrowed adds the script that belongs to this version of Go, and the Chinese fonts with their licence.
func (s site) addBorrowed() error {
	root, err := goForWasm("env", "GOROOT")
	if err != nil {
		return err
	}
	if s["wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js")); err != nil {
		return err
	}
	s["NotoSansTC-Regular.ttf"], s["NotoSansTC-Bold.ttf"] = fonts.Chinese, fonts.ChineseBold
	folder, err := goForWasm("list", "-f", "{{.Dir}}", "mulligan/internal/fonts")
	if err != nil {
		return err
	}
	s["font-licence.txt"], err = os.ReadFile(filepath.Join(folder, "OFL.txt"))
	return err
}

// stamp fills in the page, its style and the service worker. The version is a hash of everything, so any
// change makes the worker's text differ, which is how a browser learns of an update.
func (s site) stamp() error {
	names, hash := slices.Sorted(maps.Keys(s)), sha256.New()
	for _, name := range names {
		hash.Write(s[name])
	}
	files, err := json.Marshal(slices.DeleteFunc(names, func(name string) bool { return name == worker || name == page }))
	fields := strings.NewReplacer(
		"$VERSION", fmt.Sprintf("%.8x", hash.Sum(nil)), "$PROGRAM_SIZE", fmt.Sprint(len(s[program])), `["$FILES"]`, string(files),
	)
	for _, name := range []string{page, worker, "style.css"} {
		s[name] = []byte(fields.Replace(string(s[name])))
	}
	return err
}

// goForWasm runs the go command with the browser as its target, and returns what it printed.
func goForWasm(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
