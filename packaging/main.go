//go:build !js

// Packaging writes a release into dist: an archive for each platform, a .deb for each
// Linux, the site that `make web` left in dist/web, and their checksums. Everything is
// cross-compiled, so it needs only Go.
//
//	go run ./packaging                    # all of it, as `make dist` does
//	go run ./packaging linux/amd64 js/wasm
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
)

const distFolder = "dist"

func main() {
	if err := release(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "packaging:", err)
		os.Exit(1)
	}
}

func release(names []string) error {
	chosen, err := chooseTargets(names)
	if err != nil {
		return err
	}
	var packages []file
	for _, t := range chosen {
		fmt.Println("packaging", t)
		made, err := t.pack()
		if err != nil {
			return fmt.Errorf("%v: %w", t, err)
		}
		packages = append(packages, made...)
	}
	return writeFiles(distFolder, append(packages, checksums(packages)))
}

func chooseTargets(names []string) ([]target, error) {
	if len(names) == 0 {
		return targets, nil
	}
	var chosen []target
	for _, name := range names {
		index := slices.IndexFunc(targets, func(t target) bool { return t.String() == name })
		if index < 0 {
			return nil, fmt.Errorf("%q is not one of %v", name, targets)
		}
		chosen = append(chosen, targets[index])
	}
	return chosen, nil
}

// checksums is in the form that `sha256sum --check` reads.
func checksums(packages []file) file {
	sums := file{name: "SHA256SUMS"}
	for _, p := range packages {
		sums.data = fmt.Appendf(sums.data, "%x  %s\n", sha256.Sum256(p.data), p.name)
	}
	return sums
}
