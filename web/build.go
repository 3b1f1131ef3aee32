package main

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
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
	for _, step := range []func() error{s.addStatic, s.addLanguages, s.addIcons, s.addPrograms, s.addBorrowed, s.stamp} {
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

// inlined are the packages that search or draw. The others are compiled without inlining, which makes them smaller.
var inlined = []string{
	"cards", "games/freecell", "games/klondike", "games/spider", "games/sudoku", "ui/art", "ui/scene", "ui/sound",
	".../hints", ".../estimator", ".../coach", ".../dealer", ".../generator", ".../packed", ".../plans", ".../practice", ".../solver/...",
}

// The first screen's program also does without inlining in Go's own packages, except for these.
var inlinedOfGo = []string{"runtime", "internal/...", "math/...", "sync/...", "unicode/utf8", "image", "golang.org/x/image/vector"}

func (s site) addPrograms() error {
	lean := []string{"-tags=lean", "-gcflags=all=-l"}
	for _, pattern := range inlinedOfGo {
		lean = append(lean, "-gcflags="+pattern+"=")
	}
	return errors.Join(s.addProgram(program, mainPackage, lean...), s.addProgram(extras, "mulligan/web/extras"))
}

func (s site) addProgram(name, source string, flags ...string) error {
	dir, err := os.MkdirTemp("", "mulligan-web")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	built := filepath.Join(dir, name)
	// Without the commit in it, the program changes only when its code does, and is fetched again only then.
	args := slices.Concat([]string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", built}, flags, []string{"-gcflags=mulligan/...=-l"})
	for _, pattern := range inlined {
		args = append(args, "-gcflags=mulligan/internal/"+pattern+"=")
	}
	if _, err := goForWasm(append(args, source)...); err != nil {
		return err
	}
	s[name], err = os.ReadFile(built)
	return err
}

// borrowed are files that the site takes as they are, by the package whose folder they are found from.
var borrowed = map[string][]string{
	"syscall/js":              {"../../../lib/wasm/wasm_exec.js"}, // it belongs to this version of Go
	"mulligan/internal/fonts": {"Noto*.ttf", "OFL.txt"},
	"mulligan/internal/games/klondike/estimator": {"weights/*.bin"},
	"mulligan/internal/games/spider/plans":       {"weights/*.bin"},
}

func (s site) addBorrowed() error {
	for source, patterns := range borrowed {
		folder, err := goForWasm("list", "-f", "{{.Dir}}", source)
		if err != nil {
			return err
		}
		for _, pattern := range patterns {
			paths, _ := filepath.Glob(filepath.Join(folder, pattern)) // the pattern is well formed
			if len(paths) == 0 {
				return fmt.Errorf("%s has no %s", folder, pattern)
			}
			for _, path := range paths {
				s[filepath.Base(path)], err = os.ReadFile(path)
				if err != nil {
					return err
				}
			}
		}
	}
	s["font-licence.txt"] = s["OFL.txt"]
	delete(s, "OFL.txt")
	return nil
}

// stamp fills in the page, its style and the service worker. The version is a hash of everything, so any
// change makes the worker's text differ, which is how a browser learns of an update.
func (s site) stamp() error {
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(s)) {
		hash.Write(s[name])
	}
	fields := strings.NewReplacer("$VERSION", fmt.Sprintf("%.8x", hash.Sum(nil)), "$PROGRAM_SIZE", fmt.Sprint(len(s[program])))
	for _, name := range []string{page, worker, "style.css"} {
		s[name] = []byte(fields.Replace(string(s[name])))
	}
	digests, err := json.Marshal(s.digests())
	s[worker] = bytes.Replace(s[worker], []byte(`{ $DIGESTS: "" }`), digests, 1)
	return err
}

// digests are what the service worker checks the files against, in the form that fetch takes.
func (s site) digests() map[string]string {
	digests := map[string]string{}
	for name, data := range s {
		if name != worker && name != page {
			sum := sha256.Sum256(data)
			digests[name] = "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
		}
	}
	return digests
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
