//go:build !js

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var legalFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|ofl)([.-](md|txt))?$`)

// linked is a package that is compiled into the program, as `go list` describes it.
type linked struct {
	Dir, Root  string
	ImportPath string
	Module     *struct {
		Path, Version string
		Main          bool
	}
}

// owner is who must be credited for the package's legal files.
func (p linked) owner() string {
	switch {
	case p.Module == nil:
		return "Go (the runtime and standard library)"
	case p.Module.Main:
		return "Third-party files in " + p.ImportPath
	}
	return p.Module.Path + " " + p.Module.Version
}

// legalFiles are those in the package's folder and the folders above it, up to its module's.
func (p linked) legalFiles() ([]string, error) {
	var found []string
	for folder := p.Dir; strings.HasPrefix(folder, p.Root); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if legalFile.MatchString(entry.Name()) {
				found = append(found, filepath.Join(folder, entry.Name()))
			}
		}
		if folder == p.Root || p.Module != nil && p.Module.Main { // a licence of our own would be no third party's
			break
		}
	}
	return found, nil
}

// notices has the licence of everything that is linked for the target: modules, Go and the fonts.
func (t target) notices() (file, error) {
	listing, err := t.goCommand("list", "-deps", "-json=Dir,Root,ImportPath,Module", mainPackage)
	if err != nil {
		return file{}, err
	}
	goRoot, err := t.goCommand("env", "GOROOT")
	if err != nil {
		return file{}, err
	}
	var packages []linked
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p linked
		if err := decoder.Decode(&p); err != nil {
			return file{}, err
		}
		if p.Module == nil { // `go list` gives what Go vendors the root of our copy of the same module
			p.Root = strings.TrimSpace(string(goRoot))
		}
		packages = append(packages, p)
	}
	text, err := credit(packages)
	return file{name: "THIRD-PARTY-NOTICES.txt", data: text}, err
}

// credit refuses a module that has no licence, since that could not be passed on.
func credit(packages []linked) ([]byte, error) {
	texts := map[string][]string{} // by owner, each text once
	for _, p := range packages {
		paths, err := p.legalFiles()
		if err != nil {
			return nil, err
		} else if len(paths) == 0 && (p.Module == nil || !p.Module.Main) {
			return nil, fmt.Errorf("%s has no licence file", p.owner())
		}
		for _, path := range paths {
			data, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			if text := strings.TrimRight(string(data), "\r\n "); !slices.Contains(texts[p.owner()], text) {
				texts[p.owner()] = append(texts[p.owner()], text)
			}
		}
	}
	notices, rule := []byte("Mulligan contains the following software and fonts, under these terms.\n"), strings.Repeat("=", 78)
	for _, owner := range slices.Sorted(maps.Keys(texts)) {
		notices = fmt.Appendf(notices, "\n%s\n%s\n%[1]s\n\n%[3]s\n", rule, owner, strings.Join(texts[owner], "\n\n"))
	}
	return notices, nil
}
